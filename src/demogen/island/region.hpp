// What all of the demo's outdoors shares: the height table, the kinds of ground and the light.
#pragma once

#include "acdream/demogen/kit/assets.hpp"

namespace acdream::demogen {

/// Retail's table steps by 2 m, which would make terraces of gentle meadows.
inline constexpr float height_step_m = 0.5F;

/// The kinds of ground, under the numbers that retail has for their like.
enum class Ground : std::uint32_t { rock = 0, meadow = 1, lush_grass = 3, dry_grass = 9 };

void add_region(Assets& assets);

} // namespace acdream::demogen
