// The subcommands of acdream-tool. Each lives in its own file and returns the exit status.
#pragma once

#include <filesystem>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace acdream::tool {

/// What follows the subcommand's name. Main has checked the number of operands.
struct Arguments {
    std::filesystem::path dat_dir; ///< From --dat-dir or ACDREAM_DAT_DIR; empty if neither is set.
    std::vector<std::string> operands;
    std::map<std::string, std::string, std::less<>> flags; ///< Its own. One with no value has "".
};

/// A mistake on the command line. It ends the program with status 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

int cat(const Arguments& arguments);
int verify(const Arguments& arguments);

int capture(const Arguments& arguments);
int messages(const Arguments& arguments);
int commands(const Arguments& arguments);
int plugin_reference(const Arguments& arguments);
int plugin_annotations(const Arguments& arguments);
int loot(const Arguments& arguments);
int route(const Arguments& arguments);
int demo(const Arguments& arguments);
int write_stand_in(const Arguments& arguments);
int land(const Arguments& arguments);
int portals(const Arguments& arguments);
int map(const Arguments& arguments);
int soak(const Arguments& arguments);

} // namespace acdream::tool
