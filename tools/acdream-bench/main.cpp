#include "bench.hpp"

#include "acdream/core/log.hpp"
#include "acdream/core/text.hpp"

#include <SDL_hints.h>
#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace acdream::bench {
namespace {

struct Benchmark {
    std::string_view name;
    std::optional<Row> (*measure)();
};

constexpr std::array<Benchmark, 25> benchmarks{{
    {"sweep", sweep},
    {"sweep-modern", sweep_modern},
    {"frame-village", frame_village},
    {"frame-inn", frame_inn},
    {"frame-dungeon", frame_dungeon},
    {"frame-town", frame_town},
    {"dungeon-triangles", dungeon_triangles},
    {"triangles-maze", triangles_maze},
    {"portal-scale", portal_scale},
    {"creature-scale", creature_scale},
    {"crowd", crowd},
    {"dat-open", dat_open},
    {"streaming", streaming},
    {"teleport", teleport},
    {"draw-calls", draw_calls},
    {"draw-calls-town", draw_calls_town},
    {"allocations", allocations},
    {"interface", interface_time},
    {"memory-headless", memory_headless},
    {"memory-window", memory_window},
    {"memory-town", memory_town},
    {"memory-maze", memory_maze},
    {"memory-laps", memory_laps},
    {"idle-client", idle_client},
    {"plugins", all_plugins},
}};

constexpr int exit_bad_usage = 2;

/// SDL forgets this whenever a window closes.
void prefer_no_display() {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_DEFAULT);
}

void print_usage(std::FILE* stream) {
    fmt::print(stream, "Usage: acdream-bench [--json] [--battle] [--stand-in DIR] [ROW...]\n       "
                       "acdream-bench --write-dats "
                       "DIR RECORDS\n\nRows:");
    for (const Benchmark& benchmark : benchmarks) {
        fmt::print(stream, " {}", benchmark.name);
    }
    fmt::print(stream, "\n");
}

void print(const Row& row) {
    const std::string baseline = row.baseline ? fmt::format("{:.2f}", *row.baseline) : "";
    fmt::print("{:<18}{:>10.2f}{:>11} {:<12}{:>8.2f} {} {:<5}{:<7}{}\n", row.name, row.ours,
               baseline, row.unit, row.value,
               row.goal == Row::Goal::at_most ? "<=" : ">=", row.target,
               row.holds() ? "holds" : "FAILS", row.remark);
    std::fflush(stdout);
}

nlohmann::ordered_json json_of(const Row& row) {
    return {{"name", row.name},
            {"ours", row.ours},
            {"baseline", row.baseline ? nlohmann::ordered_json(*row.baseline) : nullptr},
            {"unit", row.unit},
            {"value", row.value},
            {"target", row.target},
            {"holds", row.holds()},
            {"remark", row.remark}};
}

void run_rows(const std::vector<std::string>& names, bool as_json) {
    nlohmann::ordered_json rows = nlohmann::ordered_json::array();
    if (!as_json) {
        fmt::print("{:<18}{:>10}{:>11} {:<12}{:>8} target\n", "row", "ours", "baseline", "unit",
                   "value");
    }
    for (const Benchmark& benchmark : benchmarks) {
        if (!names.empty() && std::ranges::count(names, benchmark.name) == 0) {
            continue;
        }
        prefer_no_display();
        const std::optional<Row> row = benchmark.measure();
        if (!row) {
            fmt::print(stderr, "{} is skipped: see docs/performance.md for what it needs\n",
                       benchmark.name);
        } else if (as_json) {
            rows.push_back(json_of(*row));
        } else {
            print(*row);
        }
    }
    if (as_json) {
        fmt::print("{}\n", rows.dump(2));
    }
}

int run(std::vector<std::string> words) {
    log::set_level(log::Level::off);
    prefer_no_display();
    const bool as_json = std::erase(words, "--json") > 0;
    is_battle() = std::erase(words, battle_flag) > 0;
    if (const auto flag = std::ranges::find(words, stand_in_flag); words.end() - flag >= 2) {
        use_stand_in_folder(flag[1]);
        words.erase(flag, flag + 2);
    }
    const bool are_rows = std::ranges::all_of(words, [](const std::string& word) {
        return std::ranges::count(benchmarks, word, &Benchmark::name) > 0;
    });
    if (are_rows) {
        run_rows(words, as_json);
    } else if (words.size() == 2 && words[0] == probe_flag) {
        probe_memory(words[1]);
    } else if (words.size() == 3 && words[0] == probe_flag) {
        probe_idling(static_cast<std::uint16_t>(std::stoi(words[2])));
    } else if (words.size() == 3 && words[0] == "--write-dats" && parse_unsigned(words[2])) {
        write_dat_files(words[1], *parse_unsigned(words[2]));
    } else {
        print_usage(words[0] == "--help" ? stdout : stderr);
        return words[0] == "--help" ? 0 : exit_bad_usage;
    }
    return 0;
}

} // namespace
} // namespace acdream::bench

int main(int argc, char** argv) {
    try {
        acdream::bench::set_own_path(argv[0]);
        return acdream::bench::run({argv + 1, argv + argc});
    } catch (const std::exception& error) {
        std::fprintf(stderr, "acdream-bench: %s\n", error.what());
        return 1;
    }
}
