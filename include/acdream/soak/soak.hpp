// The soak: plays at random wherever the DAT files have rooms, and has the reference judge every
// frame. See docs/diagnostics.md.
#pragma once

#include "acdream/app/stage.hpp"
#include "acdream/soak/comfort.hpp"

#include <array>

namespace acdream::soak {

enum class Fault {
    eye_in_solid,     ///< Or a corner of the near plane is in or beyond something solid.
    eye_outside_cell, ///< The eye is not in the cell that it names.
    cell_dropped,     ///< A ray sees a cell, or the outdoors, that the portal walk left out.
    player_through_wall,
    player_fell_out,
    player_wedged, ///< No direction moves it 0.1 m in a second.
};

inline constexpr std::array<std::string_view, 6> fault_names{
    "eye_in_solid",        "eye_outside_cell", "cell_dropped",
    "player_through_wall", "player_fell_out",  "player_wedged"};

struct Finding {
    Fault fault{};
    std::string detail;
};

struct Plan {
    std::uint32_t seed = 1;
    std::uint64_t frames = 0;
    app::Options options; ///< Of these, only the DAT folder and the view's settings count.
    bool inverts_side_test = false;

    /// With this, the player only walks, at 60 frames a second, and the boom keeps that length.
    std::optional<float> walking_boom_m;
    std::optional<LandblockId> landblock; ///< Every episode starts in it.
};

struct FirstFailure {
    Finding finding;
    double time_s = 0;   ///< On the clock of the script's trace.
    Position eye;        ///< As drawn.
    std::string command; ///< It needs only `--script FILE`.
    std::string script;
};

struct Report {
    std::uint64_t frames = 0;
    std::uint64_t rays = 0;
    std::size_t cells_visited = 0; ///< Indoor ones, by the player or the eye.
    std::size_t cell_count = 0; ///< Indoor ones in the files. Some, like windows, hold no player.
    std::size_t portals_crossed = 0; ///< By the player: different pairs of cells.
    std::array<std::uint64_t, fault_names.size()> failures{};
    std::optional<FirstFailure> first;

    // Both styles follow the same play. Only the one in the plan's settings is judged.
    Comfort retail_comfort;
    Comfort modern_comfort;
};

/// The same plan on the same files gives the same report. Throws app::Failure or dat::OpenError.
Report run(app::GameFiles& files, const Plan& plan);

} // namespace acdream::soak
