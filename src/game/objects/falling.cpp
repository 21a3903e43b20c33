#include "game/objects/falling.hpp"

#include "acdream/physics/sweep.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

/// With nothing this far below, it stays where it is.
constexpr float max_fall_m = 100;

/// Servers place things a little above what they stand on.
constexpr float min_fall_m = 0.06F;

/// How far a sphere of the figure can drop. Nothing, if it already touches something.
float drop_of(const Sphere& sphere, const Position& position, const physics::Space& space) {
    const physics::Spot start =
        physics::follow(space.world, {position.cell, position.frame.origin + world_up * min_fall_m},
                        sphere.centre - world_up * min_fall_m);
    const physics::SweepResult sweep =
        physics::sweep_sphere(space, start, -world_up * max_fall_m, sphere.radius);
    return sweep.hit && !sweep.started_solid ? sweep.fraction * max_fall_m : 0;
}

/// It rests on its own sphere, as in retail, but never with its origin under the ground.
float fall_height_of(const physics::Body& body, const physics::Space& space) {
    constexpr Sphere above_origin{{0, 0, 0.1F}, 0.02F};
    PooledVector<physics::Obstacle> others;
    for (const physics::Obstacle& obstacle : space.obstacles) {
        if (obstacle.id != body.id) {
            others.push_back(obstacle);
        }
    }
    const physics::Space around{space.world, others};
    const float origin_m = drop_of(above_origin, body.position, around) -
                           (above_origin.centre.z - above_origin.radius);
    return origin_m < min_fall_m
               ? 0
               : std::min(origin_m, drop_of(body.shape.foot, body.position, around));
}

} // namespace

bool can_fall(const Object& object) {
    namespace state = protocol::physics_state;
    return !object.figure->has_legs && object.has_state(state::gravity) &&
           !object.has_state(state::is_static | state::missile | state::frozen);
}

void advance_fall(Figure& figure, const physics::Space& space) {
    Fall& fall = *figure.fall;
    if (!fall.left_m) {
        fall.left_m = fall_height_of(figure.body, space);
    }
    fall.speed_m_s += physics::gravity_m_s2 * tick_s;
    const float step_m = std::min(*fall.left_m, fall.speed_m_s * tick_s);
    *fall.left_m -= step_m;
    if (step_m > 0) {
        physics::Body& body = figure.body;
        body.position = physics::moved(space.world, body.shape, body.position, -world_up * step_m);
    }
    if (*fall.left_m <= 0) {
        figure.fall.reset();
    }
}

} // namespace acdream::game
