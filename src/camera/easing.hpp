// Smoothing by half-life, in the modern style's ticks.
#pragma once

#include "acdream/camera/forecast.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::camera {

/// The share of a gap that closes in so many seconds.
inline float share_closed(float half_life_s, float seconds = plan_tick_s) {
    return 1 - std::exp2(-seconds / half_life_s);
}

/// Closes that share of the gap, and all of what is too little to see, so that the eye comes to
/// rest.
inline float eased(float from, float to, float share) {
    constexpr float unseen = 0.0001F;
    return std::abs(to - from) < unseen ? to : from + (to - from) * share;
}

} // namespace acdream::camera
