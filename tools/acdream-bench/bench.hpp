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
    bool meets_other_conditions = true; ///< The remark gives their figures.

    [[nodiscard]] bool holds() const {
        return meets_other_conditions &&
               (goal == Goal::at_most ? value <= target : value >= target);
    }
};

/// A row whose value is ours over the baseline.
Row ratio_row(std::string name, double ours, double baseline, std::string unit, double max_ratio);

/// A row with no baseline, if it could be measured.
std::optional<Row> lone_row(std::string name, std::optional<double> ours, std::string unit,
                            double max);

double seconds_of(const std::function<void()>& work);
double median(std::vector<double> values);

/// The median seconds of each piece of work. They take turns, so that a busy spell slows all alike.
std::vector<double> race(const std::vector<std::function<void()>>& runners, int rounds);

/// A new name in the folder for temporary files.
std::filesystem::path scratch_path();

/// How often this thread has called operator new.
std::uint64_t allocations_so_far();

/// Loaded once.
app::GameFiles& demo_files();
app::GameFiles& stand_in_files();

/// Unless one has been named, it is generated on first use, and removed at the end.
const std::filesystem::path& stand_in_folder();
void use_stand_in_folder(const std::filesystem::path& folder);

/// With this flag, every frame that is drawn has 50 projectiles and 16 voices going.
inline constexpr std::string_view battle_flag = "--battle";
bool& is_battle();

namespace place {
inline constexpr std::string_view village = "0x7F7F003B [168 70 20]";
inline constexpr std::string_view inn = "0x7F7F0035 [155 94.6 20] 0.793 0 0 0.609";
inline constexpr std::string_view dungeon = "0xFDFD0100 [8.6 -2.6 -18] 0.966 0 0 -0.259";
} // namespace place

/// Where an outing goes.
struct Venue {
    app::GameFiles& files;
    server::WorldDescription world;
};

/// The extra creatures walk to and fro in front of the player.
Venue in_demo(std::string_view location, int creatures = 0);

/// The stand-in's town has so many players in it, who wear so many outfits between them.
Venue in_stand_in(const Position& start, int players = 0, int outfits = 1);
inline constexpr int town_players = 50;

/// A player in simulated time.
class Outing {
public:
    /// Returns once all is loaded.
    explicit Outing(Venue venue, world::Loading loading = world::Loading::at_once);
    explicit Outing(std::string_view location, int creatures = 0)
        : Outing{in_demo(location, creatures)} {}

    /// The two halves of a frame. Only the second is the client's work.
    void run_server();
    scene::Scene run_client() { return try_to_run_client().value(); }

    /// There is no scene during a teleport.
    std::optional<scene::Scene> try_to_run_client();
    void advance_client();

    [[nodiscard]] client::Client& client() { return client_; }
    [[nodiscard]] world::Loader& loader() { return loader_; }
    [[nodiscard]] double now() const { return now_; }

    [[nodiscard]] const world::Region& region() const { return loader_.assets().region(); }

    app::Controls controls;
    float frame_s = 1.0F / 60;

private:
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
std::optional<Row> sweep_modern();
std::optional<Row> frame_village();
std::optional<Row> frame_inn();
std::optional<Row> frame_dungeon();
std::optional<Row> frame_town();
std::optional<Row> dungeon_triangles();
std::optional<Row> triangles_maze();
std::optional<Row> portal_scale();
std::optional<Row> creature_scale();
std::optional<Row> crowd();
std::optional<Row> dat_open();
std::optional<Row> streaming();
std::optional<Row> teleport();
std::optional<Row> draw_calls();
std::optional<Row> draw_calls_town();
std::optional<Row> allocations();
std::optional<Row> interface_time();
std::optional<Row> memory_headless();
std::optional<Row> memory_window();
std::optional<Row> memory_town();
std::optional<Row> memory_maze();
std::optional<Row> memory_laps();
std::optional<Row> idle_client();
std::optional<Row> all_plugins();

// Memory and idle time are measured in a new process. This program starts itself with this flag,
// and the probe prints one number.
inline constexpr std::string_view probe_flag = "--probe";
inline constexpr std::string_view stand_in_flag = "--stand-in";
std::optional<double> run_probe(std::string_view what, std::vector<std::string> more_words = {});
void probe_memory(std::string_view what);
void probe_idling(std::uint16_t server_port);
void set_own_path(const std::filesystem::path& path);

/// Writes a portal and a cell file with so many records in all, in retail's proportions.
void write_dat_files(const std::filesystem::path& folder, std::uint32_t records);

} // namespace acdream::bench
