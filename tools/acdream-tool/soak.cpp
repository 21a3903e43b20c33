// acdream-tool soak: runs the soak, and prints its counts and how to see its first failure again.
#include "acdream/soak/soak.hpp"

#include "dat_folder.hpp"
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

void read_camera_flags(const Arguments& arguments, soak::Plan& plan) {
    if (const auto given = arguments.flags.find("--style"); given != arguments.flags.end()) {
        try {
            camera::parse_setting("style", given->second).apply_to(plan.options.view.camera);
        } catch (const std::invalid_argument& error) {
            throw UsageError{fmt::format("--{}", error.what())};
        }
    }
    if (const auto walk = arguments.flags.find("--walk"); walk != arguments.flags.end()) {
        const float boom_m = parse_float(walk->second).value_or(0);
        if (boom_m < camera::min_boom_m || boom_m > camera::max_boom_m) {
            throw UsageError{fmt::format("--walk needs a boom of {} to {} m, not \"{}\"",
                                         camera::min_boom_m, camera::max_boom_m, walk->second)};
        }
        plan.walking_boom_m = boom_m;
    }
}

nlohmann::ordered_json json_of(const soak::Comfort& comfort) {
    return {{"snaps_per_minute", comfort.per_minute(comfort.snaps)},
            {"largest_move_m", comfort.largest_move_m},
            {"reversals_per_minute", comfort.per_minute(comfort.reversals)},
            {"hidden_share", comfort.hidden_share()},
            {"mean_arm_m", comfort.mean_arm_m()}};
}

void print_comfort(std::string_view name, const soak::Comfort& comfort) {
    fmt::print("{}: {:.2f} snaps a minute, largest move {:.2f} m, {:.1f} reversals a minute, "
               "hidden in {:.2f}% of frames, mean arm {:.2f} m\n",
               name, comfort.per_minute(comfort.snaps), comfort.largest_move_m,
               comfort.per_minute(comfort.reversals), 100 * comfort.hidden_share(),
               comfort.mean_arm_m());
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
    json["comfort"] = {{"retail", json_of(report.retail_comfort)},
                       {"modern", json_of(report.modern_comfort)}};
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
    print_comfort("retail", report.retail_comfort);
    print_comfort("modern", report.modern_comfort);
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
    read_camera_flags(arguments, plan);
    if (const auto given = arguments.flags.find("--in"); given != arguments.flags.end()) {
        plan.landblock = landblock_operand(given->second);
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
