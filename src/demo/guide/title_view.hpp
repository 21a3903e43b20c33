// How the title screen presents the demo world.
#pragma once

#include "acdream/core/geometry.hpp"

#include <string_view>

namespace acdream::demogen {

/// In place of a server's name.
inline constexpr std::string_view offline_name = "Larkmead, offline";

// The eye circles the village square, which is measured from where a character starts.
inline constexpr glm::vec3 square_from_start{-2, 18, 3};
inline constexpr float title_circle_radius_m = 34;
inline constexpr float title_circle_height_m = 13;

} // namespace acdream::demogen
