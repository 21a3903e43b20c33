// How ACE rounds what a stack is worth to a whole price: in the vendor's favour, and to at least 1.
#pragma once

#include <algorithm>
#include <cmath>

namespace acdream::rules {

/// A price that is this near a whole number is rounded in the player's favour.
inline constexpr double rounding_grace = 0.1;

inline double rounded_asking_price(double worth) {
    return std::max(std::ceil(worth - rounding_grace), 1.0);
}

inline double rounded_offered_price(double worth) {
    return std::max(std::floor(worth + rounding_grace), 1.0);
}

} // namespace acdream::rules
