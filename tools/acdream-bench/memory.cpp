// The memory that is one process's own.
#include "app/script/script_player.hpp"
#include "easel.hpp"
#include "embedded_scripts.hpp"
#include "stand_in/stand_in.hpp"

#include "acdream/app/application.hpp"
#include "acdream/core/platform.hpp"

#include <fmt/format.h>

#include <thread>

namespace acdream::bench {
namespace {

namespace fs = std::filesystem;

constexpr double bytes_per_mb = 1 << 20;

double private_mb() {
    return static_cast<double>(private_memory_bytes().value_or(0)) / bytes_per_mb;
}

std::optional<double> probe_demo(std::string_view what) {
    demo_files(); // So that the demo world is in its cache, and the probe need not make it.
    return run_probe(what);
}

std::optional<double> probe_stand_in(std::string_view what) {
    return run_probe(what, {std::string{stand_in_flag}, stand_in_folder().string()});
}

/// The game itself, with its embedded server.
void play(app::Options options) {
    const fs::path script = scratch_path();
    const std::string picture = script.string() + ".png";
    std::string lines = "wait 3\n";
    for (int view = 0; view < 4 && !options.headless; ++view) {
        // With no display, only a screenshot draws.
        lines += fmt::format("orbit 90 1\nscreenshot {}\n", picture);
    }
    write_atomically(script, lines);
    options.script = script;
    app::play(options);
    fs::remove(script);
    fs::remove(picture);
}

void open_empty_window() {
    app::Window window{screen, false};
    window.present();
    sleep_seconds(0.2);
}

/// Looks all round the square.
void visit_town() {
    Outing outing{in_stand_in(stand_in::town_square(), town_players, town_players)};
    Easel easel{outing, Interface::shown};
    app::ScriptPlayer runner{app::script_from_text("wait 1\norbit 360 3", "town"), outing.client(),
                             outing.controls};
    while (!runner.has_finished()) {
        runner.advance(outing.now());
        outing.run_server();
        easel.play_frame(outing);
    }
}

/// With as many landblocks as a window would keep.
void visit_maze(LandblockId block) {
    play({.dat_dir = stand_in_folder(),
          .start = stand_in::maze_middle(block),
          .headless = true,
          .view_radius = client::default_view_radius});
}

/// Returns the memory at the end, over that after the first lap.
double run_laps() {
    constexpr int lap_count = 10;
    constexpr int steps_per_picture = 20;
    Outing outing{place::village};
    Easel easel{outing, Interface::shown};
    outing.frame_s = 0.2F;
    double first_mb = 0;
    for (int lap = 0; lap < lap_count; ++lap) {
        app::ScriptPlayer runner{app::script_from_text(embedded::scripts("lap.txt"), "lap"),
                                 outing.client(), outing.controls};
        for (int step = 0; !runner.has_finished(); ++step) {
            runner.advance(outing.now());
            outing.run_server();
            if (step % steps_per_picture == 0) {
                easel.play_frame(outing);
            } else {
                outing.advance_client();
            }
        }
        first_mb = lap == 0 ? private_mb() : first_mb;
    }
    return private_mb() / first_mb;
}

double peak_mb_during(const std::function<void()>& work) {
    double peak_mb = 0;
    {
        const std::jthread watcher{[&peak_mb](const std::stop_token& stop) {
            for (; !stop.stop_requested(); sleep_seconds(0.002)) {
                peak_mb = std::max(peak_mb, private_mb());
            }
        }};
        work();
    }
    return peak_mb;
}

std::optional<Row> beyond_empty_window(std::string name, std::optional<double> ours,
                                       double max_mb) {
    const std::optional<double> empty = run_probe("empty-window");
    if (!ours || !empty) {
        return std::nullopt;
    }
    return Row{std::move(name), *ours, empty, "MB", *ours - *empty, Row::Goal::at_most, max_mb};
}

} // namespace

void probe_memory(std::string_view what) {
    const std::map<std::string_view, std::function<void()>> works{
        {"empty-window", open_empty_window},
        {"headless",
         [] {
             play({.headless = true});
         }},
        {"window",
         [] {
             play({});
         }},
        {"town", visit_town},
        {"maze",
         [] {
             visit_maze(stand_in::maze_block);
         }},
        {"lone-maze", [] {
             visit_maze(stand_in::lone_maze_block);
         }}};
    if (private_memory_bytes()) {
        fmt::print("{}\n", what == "laps" ? run_laps() : peak_mb_during(works.at(what)));
    }
}

std::optional<Row> memory_headless() {
    return lone_row("memory-headless", probe_demo("headless"), "MB", 10);
}

std::optional<Row> memory_window() {
    return beyond_empty_window("memory-window", probe_demo("window"), 100);
}

std::optional<Row> memory_town() {
    return beyond_empty_window("memory-town", probe_stand_in("town"), 150);
}

std::optional<Row> memory_maze() {
    const std::optional<double> among_others = probe_stand_in("maze");
    const std::optional<double> alone = probe_stand_in("lone-maze");
    if (!among_others || !alone) {
        return std::nullopt;
    }
    return ratio_row("memory-maze", *among_others, *alone, "MB", 1.15);
}

std::optional<Row> memory_laps() {
    return lone_row("memory-laps", probe_demo("laps"), "times", 1.1);
}

} // namespace acdream::bench
