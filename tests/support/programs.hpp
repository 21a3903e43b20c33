// Runs our programs as a user would.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace acdream::test {

struct ProgramResult {
    int exit_status = 0;
    std::string output;
    std::string errors;
};

/// Runs a program of this build to its end, with `input` on its standard input. Of the ACDREAM_
/// variables it sees only those in `environment`, which are written NAME=VALUE.
ProgramResult run_program(std::string_view name, const std::vector<std::string>& arguments,
                          std::string_view input = {},
                          const std::vector<std::string>& environment = {});

// The rest are only for POSIX systems.

/// The shell command that does so, with no streams redirected.
std::string command_line(std::string_view name, const std::vector<std::string>& arguments,
                         const std::filesystem::path& home,
                         const std::vector<std::string>& environment);

/// Quoted, after a space.
std::string shell_word(std::string_view text);

/// Returns the exit status, or -1 if a signal ended it.
int run_shell(const std::string& command);

} // namespace acdream::test
