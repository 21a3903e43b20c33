// One step of a body's move. A step is no longer than the foot sphere's radius, so testing its
// end for overlap cannot miss a wall.
#pragma once

#include "acdream/physics/body.hpp"

namespace acdream::physics {

/// How often a step may be turned aside before it is given up.
inline constexpr int max_slides = 4;

/// A slide also moves this far away from what it slides on, so that rounding cannot snag it.
inline constexpr float slide_clearance_m = 0.0001F;

/// Along the ground: up and down steps, along walls, and never off a high ledge.
void step_on_ground(const Space& space, Body& body, glm::vec3 move);

/// Through the air: it lands on walkable ground, and glances off all else.
void step_in_air(const Space& space, Body& body, glm::vec3 move);

/// Moves the body's origin to a nearby point of its landblock.
inline void move_to(const Space& space, Body& body, glm::vec3 origin) {
    body.position =
        moved(space.world, body.shape, body.position, origin - body.position.frame.origin);
}

} // namespace acdream::physics
