// The lie of the land: a level green in rolling meadows, with a hill behind it.
// Points are measured from the corner of the home landblock, and may be far outside it.
#pragma once

#include "plan.hpp"

#include "acdream/dat/landblock.hpp"

namespace acdream::demogen {

/// How many landblocks lie beyond the home one in each direction.
inline constexpr int land_reach_blocks = 3;

inline constexpr glm::vec3 green_centre{108, 96, 20};

dat::Landblock terrain_of(LandblockId block);

/// The ground's height. Where it depends on which way the land cell is split, this is the lower
/// of the two, so that nothing set there floats.
float ground_height(glm::vec2 point);

/// Whether trees may grow there: off the roads and the green, and below the bare tops.
bool is_wild(glm::vec2 point);

} // namespace acdream::demogen
