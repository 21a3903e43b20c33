#include "app/input/commands.hpp"
#include "app/script/script_player.hpp"

#include "acdream/app/failure.hpp"

#include <fstream>
#include <iostream>

namespace acdream::app {
namespace {

constexpr std::size_t max_script_bytes = std::size_t{16} << 20;

std::string read_all(std::istream& stream, const std::string& name) {
    std::string text;
    std::array<char, 4096> block{};
    while (stream.read(block.data(), block.size()) || stream.gcount() > 0) {
        text.append(block.data(), stream.gcount());
        if (text.size() > max_script_bytes) {
            throw Failure{ExitStatus::bad_usage,
                          fmt::format("script {} is over {} MB", name, max_script_bytes >> 20)};
        }
    }
    if (!stream.eof()) {
        throw Failure{ExitStatus::bad_usage, fmt::format("cannot read script {}", name)};
    }
    return text;
}

} // namespace

cmd::Script script_from_text(std::string_view text, std::string_view source_name) {
    try {
        return cmd::parse_script(all_commands(), text, source_name);
    } catch (const cmd::Error& error) {
        throw Failure{ExitStatus::bad_usage, error.what()};
    }
}

cmd::Script script_from_file(const std::filesystem::path& file) {
    if (file == "-") {
        return script_from_text(read_all(std::cin, "from standard input"), "script");
    }
    std::ifstream stream{file, std::ios::binary};
    return script_from_text(read_all(stream, file.string()), file.string());
}

} // namespace acdream::app
