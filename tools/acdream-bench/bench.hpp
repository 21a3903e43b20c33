// What the benchmarks have in common. docs/performance.md says what each one measures.
#pragma once

#include "acdream/app/controls.hpp"
#include "acdream/app/server_link.hpp"
#include "acdream/client/client.hpp"
#include "acdream/net/memory_network.hpp"

#include <functional>

namespace acdream::bench {

struct Row {
    enum class Goal { at_most, at_least };

    std::string name;
    double ours = 0;
    std::optional<double> baseline;
    std::string unit; ///< Of those two.
    double value = 0; ///< What is compared with the target.
    Goal goal = Goal::at_most;
    double target = 0;
    std::string remark;

    [[nodiscard]] bool holds() const {
        return goal == Goal::at_most ? value <= target : value >= target;
    }
};

/// A row whose value is ours over the baseline.
Row ratio_row(std::string name, double ours, double baseline, std::string unit, double max_ratio);

double seconds_of(const std::function<void()>& work);
double median(std::vector<double> values);

/// The median seconds of each piece of work. They take turns, so that a busy spell slows all alike.
std::vector<double> race(const std::vector<std::function<void()>>& runners, int rounds);

/// How often this thread has called operator new.
std::uint64_t allocations_so_far();

/// Loaded once.
app::GameFiles& demo_files();

namespace place {
inline constexpr std::string_view village = "0x7F7F003B [168 70 20]";
inline constexpr std::string_view inn = "0x7F7F0035 [155 94.6 20] 0.793 0 0 0.609";
inline constexpr std::string_view dungeon = "0xFDFD0100 [8.6 -2.6 -18] 0.966 0 0 -0.259";
} // namespace place

/// A player in the demo world, in simulated time at 60 frames a second.
class Outing {
public:
    /// Returns once all is loaded. The extra creatures walk to and fro in front of the player.
    explicit Outing(std::string_view location, int creatures = 0,
                    world::Loading loading = world::Loading::at_once);

    /// The two halves of a frame. Only the second is the client's work.
    void run_server();
    scene::Scene run_client();

    [[nodiscard]] client::Client& client() { return client_; }
    [[nodiscard]] double now() const { return now_; }

    app::Controls controls;

private:
    void advance_client();

    net::MemoryNetwork network_;
    world::Loader loader_;
    server::Server server_;
    std::unique_ptr<net::Transport> transport_;
    client::Client client_;
    scene::Builder builder_;
    double now_ = 0;
};

// Each gives one row, or none if this build or machine cannot measure it.
std::optional<Row> sweep();
std::optional<Row> frame_village();
std::optional<Row> frame_inn();
std::optional<Row> frame_dungeon();
std::optional<Row> dungeon_triangles();
std::optional<Row> portal_scale();
std::optional<Row> creature_scale();
std::optional<Row> dat_open();
std::optional<Row> streaming();
std::optional<Row> draw_calls();
std::optional<Row> allocations();
std::optional<Row> memory_headless();
std::optional<Row> memory_window();

/// Memory is measured in a new process, which this program starts with a flag that leads here.
inline constexpr std::string_view memory_probe_flag = "--probe-memory";
void probe_memory(std::string_view what);
void set_own_path(const std::filesystem::path& path);

/// Writes a portal and a cell file with so many records in all, in retail's proportions.
void write_dat_files(const std::filesystem::path& folder, std::uint32_t records);

} // namespace acdream::bench
