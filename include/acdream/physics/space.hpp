// What there is to collide with: the resident world, and the server's objects in it.
#pragma once

#include "acdream/world/world.hpp"

namespace acdream::physics {

/// One of the server's objects, while it is solid.
struct Obstacle {
    ObjectId id;
    const world::Model* model = nullptr;
    std::span<const Frame> pose; ///< One frame per part.
    Position position;
    float scale = 1;
    Sphere bounds; ///< Measured from the landblock of `position`.
    bool is_creature = false;
    bool is_player = false; ///< Players pass through each other.
};

struct Space {
    const world::World& world;
    std::span<const Obstacle> obstacles;
};

} // namespace acdream::physics
