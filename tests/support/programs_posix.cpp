#include "support/files.hpp"
#include "support/programs.hpp"

#include <sys/wait.h>

#include <cstdlib>

namespace acdream::test {

std::string shell_word(std::string_view text) {
    std::string word = " '";
    for (const char letter : text) {
        word += letter == '\'' ? std::string{"'\\''"} : std::string{letter};
    }
    return word + "'";
}

int run_shell(const std::string& command) {
    // NOLINTNEXTLINE(bugprone-command-processor): every word is quoted, and ours.
    const int status = std::system(command.c_str());
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

std::string command_line(std::string_view name, const std::vector<std::string>& arguments,
                         const std::filesystem::path& home,
                         const std::vector<std::string>& environment) {
    std::string command = "env -i SDL_VIDEODRIVER=offscreen SDL_AUDIODRIVER=dummy";
    command += shell_word("HOME=" + home.string());
    static const TempDir cache; // Shared, so that the demo world is generated once.
    command += shell_word("XDG_CACHE_HOME=" + cache.path().string());
    for (const std::string& variable : environment) {
        command += shell_word(variable);
    }
    command += shell_word(program(name).string());
    for (const std::string& argument : arguments) {
        command += shell_word(argument);
    }
    return command;
}

ProgramResult run_program(std::string_view name, const std::vector<std::string>& arguments,
                          std::string_view input, const std::vector<std::string>& environment) {
    const TempDir streams;
    write_file(streams.path() / "in", input);

    std::string command = command_line(name, arguments, streams.path(), environment);
    command += " <" + shell_word((streams.path() / "in").string());
    command += " >" + shell_word((streams.path() / "out").string());
    command += " 2>" + shell_word((streams.path() / "err").string());

    return {.exit_status = run_shell(command),
            .output = read_file(streams.path() / "out"),
            .errors = read_file(streams.path() / "err")};
}

} // namespace acdream::test
