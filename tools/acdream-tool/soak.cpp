// acdream-tool soak: runs the soak, and prints its counts and how to see its first failure again.
#include "acdream/soak/soak.hpp"

#include "subcommands.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <nlohmann/json.hpp>

namespace acdream::tool {
namespace {

std::uint32_t number_flag(const Arguments& arguments, std::string_view flag, std::uint32_t usual) {
    const auto given = arguments.flags.find(flag);
    const std::optional<std::uint32_t> number =
        given != arguments.flags.end() ? parse_unsigned(given->second) : usual;
    if (!number) {
        throw UsageError{fmt::format("{} needs a whole number, not \"{}\"", flag, given->second)};
    }
    return *number;
}

/// A script whose comments say what went wrong and how to run it.
std::string script_of(const soak::FirstFailure& first) {
    return fmt::format("# {} at t={:.5f}, with the eye at {}: {}\n# {} --script THIS_FILE\n{}",
                       soak::fault_names[static_cast<std::size_t>(first.finding.fault)],
                       first.time_s, format_location(first.eye), first.finding.detail,
                       printable(first.command), first.script);
}

void print_json(const soak::Report& report) {
    nlohmann::ordered_json json{{"frames", report.frames},
                                {"cells_visited", report.cells_visited},
                                {"cell_count", report.cell_count},
                                {"portals_crossed", report.portals_crossed},
                                {"rays", report.rays}};
    for (std::size_t kind = 0; kind < report.failures.size(); ++kind) {
        json["failures"][std::string{soak::fault_names[kind]}] = report.failures[kind];
    }
    if (report.first) {
        json["script"] = script_of(*report.first);
    }
    fmt::print("{}\n", json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

void print_text(const soak::Report& report) {
    fmt::print("{} frames, {} rays, {} of {} cells visited, {} portals crossed\n", report.frames,
               report.rays, report.cells_visited, report.cell_count, report.portals_crossed);
    for (std::size_t kind = 0; kind < report.failures.size(); ++kind) {
        fmt::print("{} {}\n", soak::fault_names[kind], report.failures[kind]);
    }
    if (report.first) {
        fmt::print("\n{}", script_of(*report.first));
    }
}

} // namespace

int soak(const Arguments& arguments) {
    constexpr std::uint32_t usual_frames = 100'000;
    soak::Plan plan{.seed = number_flag(arguments, "--seed", 1),
                    .frames = number_flag(arguments, "--frames", usual_frames),
                    .options = {.view = app::view_settings_from(environment_variable)},
                    .inverts_side_test = arguments.flags.contains("--invert-side-test")};
    if (plan.frames == 0) {
        throw UsageError{"--frames must be at least 1"};
    }
    if (!arguments.dat_dir.empty()) {
        plan.options.dat_dir = arguments.dat_dir;
    }
    app::GameFiles files{plan.options};
    const soak::Report report = soak::run(files, plan);
    (arguments.flags.contains("--json") ? print_json : print_text)(report);
    if (report.first) {
        throw std::runtime_error{"the soak found failures"};
    }
    return 0;
}

} // namespace acdream::tool
