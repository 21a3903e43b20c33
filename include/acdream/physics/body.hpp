// How a creature moves: two spheres, stepped through the world and kept out of what is solid.
#pragma once

#include "acdream/physics/space.hpp"

namespace acdream::physics {

inline constexpr float gravity_m_s2 = 9.8F;

/// Ground is walkable up to 48.38 degrees.
inline constexpr float min_walkable_normal_z = 0.66417415F;
inline constexpr auto least_walkable_normal_z = min_walkable_normal_z; ///< Its name in release 0.1.

/// Centres are given from the body's origin, which is at its feet. The spheres do not turn with it.
struct BodyShape {
    Sphere foot;
    Sphere head;
    float step_up_m = 0;
    float step_down_m = 0;
};

BodyShape shape_of(const world::Model& model, float scale);

struct Body {
    ObjectId id; ///< So that it does not collide with itself.
    bool is_player = false;
    BodyShape shape;
    Position position;
    glm::vec3 velocity{0};                  ///< From jumps and falls. Walking is not in it.
    std::optional<glm::vec3> ground_normal; ///< None while airborne or sliding.
    int ticks_stuck = 0;                    ///< Falling, yet getting nowhere.
    std::uint32_t killer_flags = 0;         ///< See Obstacle.
    ObjectId barred_by; ///< The closed house that it ran into in its last tick, if any.

    [[nodiscard]] bool is_grounded() const { return ground_normal.has_value(); }
};

/// Runs one tick. `stride` is where the body's legs would take it, and counts only on the ground.
void advance(const Space& space, Body& body, glm::vec3 stride, float seconds);

/// Throws the body into the air.
void launch(Body& body, glm::vec3 velocity);

/// Puts a body at rest at a position that comes from outside: finds its cell, moves it out of
/// solids (by up to 4 m) and stands it on any ground within a step. False if its cell is not there.
bool place(const Space& space, Body& body, const Position& position);

bool overlaps(const Body& body, const Obstacle& obstacle);

/// The position, moved along a line that is known to be clear, and in the right cell.
Position moved(const world::World& world, const BodyShape& shape, const Position& position,
               glm::vec3 move);

} // namespace acdream::physics
