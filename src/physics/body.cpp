#include "acdream/physics/body.hpp"

#include "barriers.hpp"
#include "steps.hpp"
#include "surroundings.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::physics {
namespace {

constexpr float min_speed_m_s = 0.25F;
constexpr float max_speed_m_s = 50;
constexpr float speed_kept_after_a_second = 0.05F;

/// For a setup with no sphere of its own.
constexpr Sphere stand_in_sphere{{0, 0, 0.1F}, 0.1F};
constexpr float min_radius_m = 0.05F;
constexpr float min_step_m = 0.04F;

/// More steps than this in one tick are not taken.
constexpr int max_steps_per_tick = 64;

/// A body that falls for this many ticks without moving counts as standing, so it can jump out.
constexpr int ticks_until_wedged = 3;
constexpr float stuck_within_m = 0.001F;

bool is_wedged(const Body& body) {
    return body.ticks_stuck >= ticks_until_wedged;
}

void travel(const Space& space, Body& body, glm::vec3 move) {
    const float length = glm::length(move);
    if (!std::isfinite(length) || length < epsilon_m) {
        return;
    }
    const float steps = std::ceil(length / body.shape.foot.radius);
    for (int step = 0; step < max_steps_per_tick && static_cast<float>(step) < steps; ++step) {
        const glm::vec3 allowed = move_past_barriers(space, body, move / steps);
        if (glm::length(allowed) < epsilon_m) {
            return;
        }
        if (body.is_grounded() && !is_wedged(body)) {
            step_on_ground(space, body, allowed);
        } else {
            step_in_air(space, body, allowed);
        }
    }
}

/// Lets go of ground that is no longer there, such as a creature that has walked off.
void check_ground(const Space& space, Body& body) {
    const glm::vec3 origin = body.position.frame.origin;
    const Surroundings near{space, body, origin};
    if (near.footing(origin, origin.z - min_step_m, origin.z + min_step_m)) {
        body.ticks_stuck = 0;
        return;
    }
    if (is_wedged(body)) {
        Body probe = body;
        step_in_air(space, probe, -world_up * min_step_m);
        if (origin.z - probe.position.frame.origin.z < min_step_m / 4) {
            return;
        }
    }
    launch(body, body.velocity);
}

void walk(const Space& space, Body& body, glm::vec3 stride, float seconds) {
    const glm::vec3 normal = *body.ground_normal;
    body.velocity -= normal * glm::dot(body.velocity, normal);
    body.velocity *= std::pow(speed_kept_after_a_second, seconds);
    if (glm::length(body.velocity) < min_speed_m_s) {
        body.velocity = glm::vec3{0};
    }
    travel(space, body, stride + body.velocity * seconds);
    check_ground(space, body);
}

void fall(const Space& space, Body& body, float seconds) {
    const glm::vec3 pull = -world_up * (gravity_m_s2 * seconds);
    const glm::vec3 move = (body.velocity + pull / 2.0F) * seconds;
    body.velocity += pull;
    body.velocity *= max_speed_m_s / std::max(glm::length(body.velocity), max_speed_m_s);

    const Position before = body.position;
    travel(space, body, move);
    const bool is_stuck =
        !body.is_grounded() && glm::length(offset(before, body.position)) < stuck_within_m;
    body.ticks_stuck = is_stuck ? body.ticks_stuck + 1 : 0;
    if (is_wedged(body)) {
        body.ground_normal = world_up;
        body.velocity = glm::vec3{0};
    }
}

} // namespace

BodyShape shape_of(const world::Model& model, float scale) {
    const auto scaled = [&](std::size_t index) {
        const Sphere sphere = model.spheres.empty()
                                  ? stand_in_sphere
                                  : model.spheres[std::min(index, model.spheres.size() - 1)];
        return Sphere{world_up * (sphere.centre.z * scale),
                      std::max(sphere.radius * scale, min_radius_m)};
    };
    return {.foot = scaled(0),
            .head = scaled(1),
            .step_up_m = std::max(model.step_up_m * scale, min_step_m),
            .step_down_m = std::max(model.step_down_m * scale, min_step_m)};
}

void advance(const Space& space, Body& body, glm::vec3 stride, float seconds) {
    body.barred_by = {};
    if (body.is_grounded()) {
        walk(space, body, stride, seconds);
    } else {
        fall(space, body, seconds);
    }
}

void launch(Body& body, glm::vec3 velocity) {
    body.velocity = velocity;
    body.ground_normal.reset();
    body.ticks_stuck = 0;
}

Position moved(const world::World& world, const BodyShape& shape, const Position& position,
               glm::vec3 move) {
    const Frame& frame = position.frame;
    const Spot centre = follow(world, {position.cell, frame.origin + shape.foot.centre}, move);
    return position_in(centre.cell, landblock_of(position.cell),
                       {frame.origin + move, frame.rotation});
}

} // namespace acdream::physics
