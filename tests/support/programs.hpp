// Runs our programs as a user would.
#pragma once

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

} // namespace acdream::test
