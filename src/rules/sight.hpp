// Which cells a server counts as in sight of a player. It describes the objects in those, and
// forgets without a word any that has been in none of them for a while.
#pragma once

#include "acdream/core/position.hpp"

#include <span>

namespace acdream::rules {

inline constexpr int forgotten_after_s = 25;

/// The defaults are those of a cell outdoors.
struct CellSight {
    CellId cell;
    bool is_seen_outside = true;
    std::span<const CellId> visible_rooms;
};

bool is_in_sight(const CellSight& viewer, const CellSight& subject);

} // namespace acdream::rules
