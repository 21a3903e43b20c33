#include "support/live.hpp"

#include "acdream/core/platform.hpp"

#include <random>

namespace acdream::test {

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
    return {"-h",          environment_variable("ACDREAM_TEST_HOST").value(),
            "-p",          environment_variable("ACDREAM_TEST_PORT").value_or("9000"),
            "-a",          environment_variable("ACDREAM_TEST_USER").value_or("tester") + name,
            "-v",          environment_variable("ACDREAM_TEST_PASS").value_or("secret"),
            "--character", name};
}

std::vector<std::string> first_live_login(const std::string& name) {
    std::vector<std::string> arguments = live_login(name);
    arguments.emplace_back("--create");
    return arguments;
}

} // namespace acdream::test
