#include "support/live.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <random>

namespace acdream::test {

net::Address live_address() {
    const std::string port = environment_variable("ACDREAM_TEST_PORT").value_or("9000");
    const std::optional<net::Address> address =
        net::resolve(environment_variable("ACDREAM_TEST_HOST").value_or(""),
                     static_cast<std::uint16_t>(parse_unsigned(port).value_or(0)));
    if (!address || address->port == 0) {
        throw std::runtime_error{"ACDREAM_TEST_HOST and ACDREAM_TEST_PORT name no address"};
    }
    return *address;
}

std::optional<std::filesystem::path> new_live_recording() {
    const std::optional<std::string> folder = environment_variable("ACDREAM_TEST_RECORDINGS");
    if (!folder) {
        return std::nullopt;
    }
    return std::filesystem::path{*folder} / (fresh_name("") + ".pcap");
}

std::string fresh_name(std::string name) {
    constexpr int random_letters = 7;
    std::random_device random;
    std::uniform_int_distribution<int> letter{'a', 'z'};
    for (int i = 0; i < random_letters; ++i) {
        name += static_cast<char>(letter(random));
    }
    return name;
}

std::vector<std::string> live_login(const std::string& name) {
    std::vector<std::string> flags{
        "-h",          environment_variable("ACDREAM_TEST_HOST").value(),
        "-p",          environment_variable("ACDREAM_TEST_PORT").value_or("9000"),
        "-a",          environment_variable("ACDREAM_TEST_USER").value_or("tester") + name,
        "-v",          environment_variable("ACDREAM_TEST_PASS").value_or("secret"),
        "--character", name};
    if (const auto recording = new_live_recording()) {
        flags.insert(flags.end(), {"--record", recording->string()});
    }
    return flags;
}

std::vector<std::string> first_live_login(const std::string& name) {
    std::vector<std::string> arguments = live_login(name);
    arguments.emplace_back("--create");
    return arguments;
}

} // namespace acdream::test
