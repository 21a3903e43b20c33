// The lie of the land: an island with the village on its south side, a mountain in its middle, and
// cliffs to the east and north. Points are measured from the corner of the home landblock.
#pragma once

#include "demo/plan.hpp"

#include "acdream/dat/landblock.hpp"
#include "acdream/dat/region.hpp"

namespace acdream::demogen {

/// The landblocks that exist, counted from the home one. Beyond the coast they are sea, as far as
/// the default view reaches.
inline constexpr glm::ivec2 first_block{-9, -6};
inline constexpr glm::ivec2 last_block{10, 12};

/// The kinds of ground, under the numbers that retail has for their like.
enum class Ground : std::uint32_t {
    rock = 0,
    meadow = 1,
    lush_grass = 3,
    dry_grass = 9,
    sand = 10,
    snow = 15,
    shallows = 18,
    deep_sea = 20,
    forest_floor = 21,
};

/// What is scattered round a vertex.
enum class Growth : std::uint32_t { nothing, meadow, broadleaf_wood, pine_wood, crags, shore };

/// Steps of half a metre, and above 100 m ever longer ones. Retail's 2 m would terrace the meadows.
std::array<float, 256> height_table();

dat::Landblock terrain_of(LandblockId block);

/// The point on the ground. Where that depends on which way the land cell is split, it is the lower
/// of the two, so that nothing set there floats.
glm::vec3 on_ground(glm::vec2 point);

/// The corners of the road round the island, from the crossroads eastwards.
std::span<const glm::vec2> ring_road();

} // namespace acdream::demogen
