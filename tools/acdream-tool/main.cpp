#include "subcommands.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"
#include "acdream/dat/archive.hpp"

#include <fmt/core.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <span>

namespace acdream::tool {
namespace {

constexpr int exit_failure = 1;
constexpr int exit_bad_usage = 2;
constexpr int exit_no_dat_files = 3;

struct Subcommand {
    std::string_view name;
    std::string_view operands;
    std::string_view summary;
    int (*run)(const Arguments&);
    std::vector<std::string_view> flags; ///< Each with the name of its value, if it takes one.
};

const std::vector<Subcommand>& subcommands() {
    static const std::vector<Subcommand> all{
        {"cat", "ID", "Write a record's raw bytes to standard output", cat},
        {"verify", "", "Decode every record, build every landblock and model, and report", verify},

        {"capture", "FILE.pcap", "Print each message in a capture as a line of JSON", capture},
        {"messages",
         "",
         "List the messages that the client knows, and which it handles",
         messages,
         {"--seen DIR"}},
        {"commands", "", "Print the reference page of commands, as Markdown", commands},
        {"plugin-reference", "", "Print the reference page of Lua's API", plugin_reference},
        {"plugin-annotations", "", "Print the same as annotations for editors", plugin_annotations},
        {"loot", "FILE.utl", "Print a loot profile's rules in words", loot},
        {"route", "FILE.nav", "Print a route's points in words", route},
        {"demo",
         "DIR",
         "Write the demo world's DAT files, and its SQL for ACEmulator",
         demo,
         {"--spells FILE.sql"}},
        {"stand-in", "DIR", "Write 1.4 GB of DAT files with the sizes and counts of retail's",
         write_stand_in},
        {"land", "LANDBLOCK", "Print the heights of its ground and its scenery, as JSON", land},
        {"portals", "CELL", "List a cell's portals, and whether the portal walk sees through each",
         portals},
        {"map",
         "LANDBLOCK",
         "Print an SVG floor plan, with a trace's paths on it",
         map,
         {"--trace FILE"}},
        {"soak",
         "",
         "Play at random, and count camera, portal and movement failures",
         soak,
         {"--seed N", "--frames N", "--style retail|modern", "--walk METRES", "--in LANDBLOCK",
          "--json", "--invert-side-test"}},
    };
    return all;
}

void print_help() {
    fmt::print("Usage: acdream-tool SUBCOMMAND [--dat-dir DIR]\n\n");
    for (const Subcommand& subcommand : subcommands()) {
        const std::string form = fmt::format("{} {}", subcommand.name, subcommand.operands);
        fmt::print("  {:<20}{}\n", form, subcommand.summary);
        if (!subcommand.flags.empty()) {
            fmt::print("  {:<20}[{}]\n", "", fmt::join(subcommand.flags, "] ["));
        }
    }
    fmt::print("\nWithout --dat-dir, ACDREAM_DAT_DIR names the DAT folder.\n");
}

/// As a subcommand lists it. Empty if it has no such flag.
std::string_view form_of(const Subcommand& subcommand, std::string_view flag) {
    const auto found = std::ranges::find(
        subcommand.flags, flag, [](std::string_view form) { return split_words(form).front(); });
    return found != subcommand.flags.end() ? *found : "";
}

bool takes_value(std::string_view flag) {
    return std::ranges::any_of(subcommands(), [flag](const Subcommand& subcommand) {
        return form_of(subcommand, flag).size() > flag.size();
    });
}

Arguments parse_arguments(std::span<const std::string> words) {
    Arguments arguments{.dat_dir = environment_variable("ACDREAM_DAT_DIR").value_or("")};
    for (std::size_t i = 0; i < words.size(); ++i) {
        if (words[i] == "--dat-dir") {
            if (++i == words.size()) {
                throw UsageError{"--dat-dir needs a folder"};
            }
            arguments.dat_dir = words[i];
        } else if (words[i].starts_with("--")) {
            const std::string& flag = words[i];
            if (takes_value(flag) && ++i == words.size()) {
                throw UsageError{fmt::format("{} needs a value", flag)};
            }
            arguments.flags[flag] = takes_value(flag) ? words[i] : "";
        } else {
            arguments.operands.push_back(words[i]);
        }
    }
    return arguments;
}

int run(std::span<const std::string> words) {
    if (std::find(words.begin(), words.end(), "--help") != words.end()) {
        print_help();
        return 0;
    }
    Arguments arguments = parse_arguments(words);
    if (arguments.operands.empty()) {
        throw UsageError{"name a subcommand"};
    }
    const std::string name = arguments.operands.front();
    arguments.operands.erase(arguments.operands.begin());

    for (const Subcommand& subcommand : subcommands()) {
        if (subcommand.name != name) {
            continue;
        }
        for (const auto& [flag, value] : arguments.flags) {
            if (form_of(subcommand, flag).empty()) {
                throw UsageError{fmt::format("unknown flag {}", flag)};
            }
        }
        if (arguments.operands.size() != split_words(subcommand.operands).size()) {
            throw UsageError{
                fmt::format("{} takes {}", name,
                            subcommand.operands.empty() ? "no operand" : subcommand.operands)};
        }
        return subcommand.run(arguments);
    }
    throw UsageError{fmt::format("unknown subcommand {}", name)};
}

int report(int status, std::string_view problem, std::string_view hint = "") {
    fmt::print(stderr, "acdream-tool: {}{}\n", printable(problem), hint);
    return status;
}

} // namespace
} // namespace acdream::tool

int main(int argc, char** argv) {
    using namespace acdream::tool;
    acdream::prepare_standard_streams();
    try {
        return run(acdream::program_arguments(argc, argv));
    } catch (const UsageError& error) {
        return report(exit_bad_usage, error.what(), " (see --help)");
    } catch (const acdream::dat::OpenError& error) {
        return report(exit_no_dat_files, error.what());
    } catch (const std::exception& error) {
        return report(exit_failure, error.what());
    }
}
