// The memory that is one process's own, while it stands in the village.
#include "bench.hpp"

#include "acdream/app/application.hpp"
#include "acdream/app/window.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <fmt/format.h>

#include <atomic>
#include <thread>

namespace acdream::bench {
namespace {

namespace fs = std::filesystem;

constexpr double bytes_per_mb = 1 << 20;

fs::path& own_path() {
    static fs::path path;
    return path;
}

std::optional<double> measure_mb(std::string_view what) {
    demo_files(); // So that the demo world is in its cache, and the probe need not make it.
    const std::string output =
        output_of({own_path().string(), std::string{memory_probe_flag}, std::string{what}});
    return parse_float(trim(output));
}

/// The game itself, with its embedded server.
void play(bool is_headless) {
    const fs::path script =
        fs::temp_directory_path() / fmt::format("acdream-bench-{}", monotonic_seconds());
    const std::string picture = script.string() + ".png";
    std::string lines = "wait 3\n";
    for (int view = 0; view < 4 && !is_headless; ++view) {
        lines += fmt::format("orbit 90 1\nscreenshot {}\n",
                             picture); // With no display, only this draws.
    }
    write_atomically(script, lines);
    app::play({.script = script, .headless = is_headless});
    fs::remove(script);
    fs::remove(picture);
}

void open_empty_window() {
    const render::Size size{app::Options{}.width, app::Options{}.height};
    app::Window window{size, false};
    window.present();
    sleep_seconds(0.2);
}

} // namespace

void set_own_path(const fs::path& path) {
    own_path() = path;
}

void probe_memory(std::string_view what) {
    std::size_t max_bytes = 0;
    {
        const std::jthread watcher{[&max_bytes](const std::stop_token& stop) {
            for (; !stop.stop_requested(); sleep_seconds(0.002)) {
                max_bytes = std::max(max_bytes, private_memory_bytes().value_or(0));
            }
        }};
        what == "empty-window" ? open_empty_window() : play(what == "headless");
    }
    if (max_bytes > 0) {
        fmt::print("{}\n", static_cast<double>(max_bytes) / bytes_per_mb);
    }
}

std::optional<Row> memory_headless() {
    const std::optional<double> ours = measure_mb("headless");
    return ours ? std::optional{Row{"memory-headless", *ours, std::nullopt, "MB", *ours,
                                    Row::Goal::at_most, 20}}
                : std::nullopt;
}

std::optional<Row> memory_window() {
    const std::optional<double> ours = measure_mb("window");
    const std::optional<double> empty = measure_mb("empty-window");
    return ours && empty ? std::optional{Row{"memory-window", *ours, empty, "MB", *ours - *empty,
                                             Row::Goal::at_most, 150}}
                         : std::nullopt;
}

} // namespace acdream::bench
