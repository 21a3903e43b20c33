// The processor time that a headless client takes while nothing happens.
#include "bench.hpp"
#include "stand_in/stand_in.hpp"

#include "acdream/app/application.hpp"
#include "acdream/core/platform.hpp"

#include <ctime>
#include <thread>

namespace acdream::bench {
namespace {

constexpr double logs_in_within_s = 3;
constexpr double counted_s = 10;

double processor_seconds() {
    return static_cast<double>(std::clock()) / CLOCKS_PER_SEC;
}

} // namespace

void probe_idling(std::uint16_t server_port) {
    const std::filesystem::path script = scratch_path();
    write_atomically(script, fmt::format("wait {}\n", logs_in_within_s + counted_s));
    double per_cent = 0;
    {
        const std::jthread watcher{[&per_cent] {
            sleep_seconds(logs_in_within_s);
            const double before_s = processor_seconds();
            sleep_seconds(counted_s);
            per_cent = 100 * (processor_seconds() - before_s) / counted_s;
        }};
        app::play({.remote = app::RemoteLogin{"127.0.0.1", server_port, "bench", "bench"},
                   .dat_dir = stand_in_folder(),
                   .character = "Bench",
                   .creates_character = true,
                   .script = script,
                   .headless = true});
    }
    std::filesystem::remove(script);
    fmt::print("{}\n", per_cent);
}

std::optional<Row> idle_client() {
    server::Server server{server::bind_loopback_ports(),
                          in_stand_in(stand_in::town_square()).world};
    const std::string port = std::to_string(server.address().port);
    const std::jthread host{[&server](const std::stop_token& stop) {
        for (const double began_at = monotonic_seconds(); !stop.stop_requested();) {
            server.advance(monotonic_seconds() - began_at);
            sleep_seconds(game::tick_s);
        }
    }};
    return lone_row(
        "idle-client",
        run_probe("idle", {port, std::string{stand_in_flag}, stand_in_folder().string()}),
        "% of a core", 0.5);
}

} // namespace acdream::bench
