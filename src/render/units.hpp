// Which texture unit holds what. Unit 0 is for whatever the next draw shows.
#pragma once

namespace acdream::render::unit {

inline constexpr int picture = 0;
inline constexpr int terrain_images = 1;
inline constexpr int terrain_masks = 2;
inline constexpr int vertices = 3;
inline constexpr int pieces = 4;
inline constexpr int lightings = 5;
inline constexpr int grain = 6;
inline constexpr int shadows = 7;

} // namespace acdream::render::unit
