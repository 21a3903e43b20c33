// Going somewhere, or turning, without keys: on the server's order or for a script.
#pragma once

#include "acdream/core/position.hpp"

namespace acdream::game {

struct Goal {
    ObjectId target;                  ///< If it is in the world, `place` follows it.
    std::optional<Position> place;    ///< None for a turn to a heading.
    bool approach = true;             ///< Or else only face the place.
    float stop_distance_m = 0;        ///< From the place, seen from above.
    bool measures_from_sides = false; ///< The two bodies' radii add to the stop distance.
    std::optional<float> heading_deg; ///< To take at the end.
    bool runs = true;
    float speed = 1;
    float run_rate = 1;
    bool under_way = false; ///< It has faced the place and set off.
};

/// What to do in this tick.
struct Course {
    float turn_deg = 0;   ///< The turn that is left, clockwise.
    float distance_m = 0; ///< The way that is left; 0 while it must turn first.

    [[nodiscard]] bool is_done() const { return turn_deg == 0 && distance_m == 0; }
};

/// `radii_m` is the sum of the mover's and the target's.
Course steer(Goal& goal, const Position& position, float radii_m);

} // namespace acdream::game
