// Going somewhere, or turning, without keys: on the server's order or for a script.
#pragma once

#include "acdream/core/position.hpp"

namespace acdream::game {

/// Of the mover and of its target.
struct Heights {
    float own_m = 0;
    float target_m = 0;
};

struct Goal {
    ObjectId target;                  ///< If it is in the world, `place` follows it.
    std::optional<Position> place;    ///< None for a turn to a heading.
    bool approach = true;             ///< Or else only face the place.
    float stop_distance_m = 0;        ///< From the place; without `heights`, as seen from above.
    bool measures_from_sides = false; ///< The two bodies' radii add to the stop distance.
    std::optional<float> heading_deg; ///< To take at the end.
    bool runs = true;
    float speed = 1;
    float run_rate = 1;
    bool under_way = false;         ///< It has faced the place and set off.
    std::optional<Heights> heights; ///< With these, the distance is the one that ACE measures.
    bool turns_quickly = false;     ///< Faster than its animation, to keep up with a mouse.
};

/// What to do in this tick.
struct Course {
    float turn_deg = 0;           ///< The turn that is left, clockwise.
    float distance_m = 0;         ///< The way that is left; 0 while it must turn first.
    bool is_out_of_reach = false; ///< It is right under or over a target that is still too far.
    bool turns_quickly = false;

    [[nodiscard]] bool is_done() const {
        return turn_deg == 0 && distance_m == 0 && !is_out_of_reach;
    }
};

/// `radii_m` is the sum of the mover's and the target's.
Course steer(Goal& goal, const Position& position, float radii_m);

} // namespace acdream::game
