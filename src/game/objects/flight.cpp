#include "game/objects/flight.hpp"

#include "acdream/core/log.hpp"
#include "acdream/physics/sweep.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

/// A server's word of a hit comes about as long after the launch as the flight took, give or take
/// this much.
constexpr int timing_slack_ticks = 4;
constexpr int usual_jitter_ticks = 1;

/// ACE ends every flight after half a minute.
constexpr int max_flight_ticks = 30 * ticks_per_second;

constexpr float usual_missile_radius_m = 0.1F;

/// How far a moving creature may be from where the server has it.
constexpr float creature_slack_m = 0.5F;

struct Projectile {
    /// What collides. It is measured from the object's origin, and turns with the object.
    Sphere sphere{{0, 0, 0}, usual_missile_radius_m};
    glm::vec3 pull_m_s2{0};
    bool points_along_path = false;
};

Projectile projectile_of(const Object& object) {
    Projectile projectile{.points_along_path =
                              object.has_state(protocol::physics_state::points_along_path)};
    if (object.model && !object.model->spheres.empty()) {
        const Sphere& first = object.model->spheres[0];
        const float scale = object.description.physics.scale.value_or(1);
        projectile.sphere = {first.centre * scale, first.radius * scale};
    }
    if (object.has_state(protocol::physics_state::gravity)) {
        projectile.pull_m_s2 = -world_up * physics::gravity_m_s2;
    }
    return projectile;
}

/// The point is measured from the creature's feet.
bool touches_creature(const physics::Obstacle& creature, glm::vec3 point, float radius_m) {
    const glm::vec3 own = glm::conjugate(creature.position.frame.rotation) * point / creature.scale;
    const float reach_m = radius_m / creature.scale;
    const auto touches_sphere = [&](const Sphere& sphere) {
        return glm::distance(own, sphere.centre) < sphere.radius + reach_m;
    };
    const auto touches_cylinder = [&](const dat::Cylinder& cylinder) {
        const glm::vec3 from_base = own - cylinder.base;
        return glm::length(glm::vec2{from_base}) < cylinder.radius + reach_m &&
               from_base.z > -reach_m && from_base.z < cylinder.height + reach_m;
    };
    return std::ranges::any_of(creature.model->spheres, touches_sphere) ||
           std::ranges::any_of(creature.model->cylinders, touches_cylinder);
}

/// The share of the move after which it enters a creature. One that it starts in, such as its
/// shooter, does not count.
std::optional<float> share_to_creature(const physics::Space& space, const Position& from,
                                       glm::vec3 move, float radius_m) {
    constexpr int samples = 16;
    std::optional<float> first;
    for (const physics::Obstacle& other : space.obstacles) {
        const glm::vec3 start = offset(other.position, from);
        const float reach_m = glm::length(move) + radius_m + 2 * other.bounds.radius;
        if (!other.is_creature || glm::length(start) > reach_m ||
            touches_creature(other, start, radius_m)) {
            continue;
        }
        for (int sample = 1; sample <= samples; ++sample) {
            const float share = static_cast<float>(sample) / samples;
            if (share < first.value_or(INFINITY) &&
                touches_creature(other, start + move * share, radius_m)) {
                first = share;
            }
        }
    }
    return first;
}

Position moved_by(const physics::Space& space, const Position& from, glm::vec3 move) {
    const physics::Spot end = physics::follow(space.world, {from.cell, from.frame.origin}, move);
    return {end.cell, {end.point, from.frame.rotation}};
}

glm::quat pointing_along(glm::vec3 velocity) {
    const float pitch_rad = std::atan2(velocity.z, glm::length(glm::vec2{velocity}));
    return rotation_from_heading(heading_of(velocity)) * rotation_about({1, 0, 0}, pitch_rad);
}

/// Flies one tick on. Returns where a creature on the way would stop it, if there is one.
std::optional<Position> fly(Flight& flight, const Projectile& projectile,
                            const physics::Space& space) {
    const glm::vec3 move = (flight.velocity + projectile.pull_m_s2 * (tick_s / 2)) * tick_s;
    if (projectile.points_along_path) {
        flight.position.frame.rotation = pointing_along(move);
    }
    const Position from = flight.position;
    const Position centre = moved_by(space, from, from.frame.rotation * projectile.sphere.centre);
    const float radius_m = projectile.sphere.radius;
    const physics::SweepResult sweep =
        physics::sweep_sphere(space, {centre.cell, centre.frame.origin}, move, radius_m);
    // It can begin against a wall or the ground, and yet fly clear on the server.
    const bool is_stopped = sweep.hit && !sweep.started_solid;
    const glm::vec3 flown = is_stopped ? move * sweep.fraction : move;
    flight.position = moved_by(space, from, flown);
    flight.velocity += projectile.pull_m_s2 * tick_s;
    flight.has_landed = is_stopped || ++flight.ticks_flown > max_flight_ticks;

    if (share_to_creature(space, centre, flown, radius_m + creature_slack_m)) {
        flight.near_miss = flight.position;
        flight.near_miss_tick = flight.ticks_flown;
    }
    const std::optional<float> share = share_to_creature(space, centre, flown, radius_m);
    if (!share) {
        return std::nullopt;
    }
    // A server moves it in steps of at most its radius, and leaves it at the last that is clear.
    const float steps = std::max(std::ceil(glm::length(flown) / radius_m), 1.0F);
    return moved_by(space, from, flown * (*share - 0.5F / steps));
}

/// Where it is shown after this tick. Only the server knows which creature it is meant for, and it
/// passes through all others. So it waits in each, and then catches up.
Position next_shown(Flight& flight, const Projectile& projectile, const physics::Space& space,
                    const Position& shown) {
    flight.ticks_to_wait = std::max(flight.ticks_to_wait - 1, 0);
    if (const std::optional<Position> hit =
            flight.has_landed ? std::nullopt : fly(flight, projectile, space)) {
        flight.ticks_to_wait = timing_slack_ticks;
        return *hit;
    }
    return flight.ticks_to_wait > 0 ? shown : flight.position;
}

/// The server's word may be a little early, so this is the first thing that it is about to hit.
Position last_shown(Flight flight, const Projectile& projectile, const physics::Space& space,
                    const Position& shown) {
    // One that is launched and ended in the same tick never left its place.
    if (flight.ticks_flown == 0 || flight.ticks_to_wait > 0 || flight.has_landed) {
        return shown;
    }
    const int ended_at_tick = flight.ticks_flown;
    for (int tick = 0; tick < timing_slack_ticks && !flight.has_landed; ++tick) {
        if (const std::optional<Position> hit = fly(flight, projectile, space)) {
            return *hit;
        }
    }
    const int ticks_to_landing = flight.ticks_flown - ended_at_tick;
    const bool lands_on_time = flight.has_landed && ticks_to_landing <= usual_jitter_ticks;
    if (flight.near_miss && !lands_on_time &&
        std::abs(flight.near_miss_tick - ended_at_tick) < ticks_to_landing) {
        return *flight.near_miss;
    }
    return flight.has_landed ? flight.position : shown;
}

} // namespace

std::optional<Flight> flight_of(const protocol::PhysicsData& physics) {
    const bool flies = (physics.state & protocol::physics_state::missile) != 0 &&
                       physics.position && glm::length(physics.velocity.value_or(glm::vec3{0})) > 0;
    return flies ? std::optional{Flight{*physics.position, *physics.velocity}} : std::nullopt;
}

PooledVector<physics::Obstacle> as_on_server(std::span<const physics::Obstacle> obstacles,
                                             ObjectId player,
                                             const std::optional<Position>& reported) {
    PooledVector<physics::Obstacle> targets{obstacles.begin(), obstacles.end()};
    const auto own = std::ranges::find(targets, player, &physics::Obstacle::id);
    // ACE moves a player killer on by its keys. Any other player stays where it last reported.
    if (reported && own != targets.end() && own->killer_flags == 0) {
        own->position = *reported;
    }
    return targets;
}

void advance_flight(Object& object, const physics::Space& space) {
    Flight& flight = *object.flight;
    Position& shown = *object.description.physics.position;
    const Projectile projectile = projectile_of(object);
    shown = flight.is_over ? last_shown(flight, projectile, space, shown)
                           : next_shown(flight, projectile, space, shown);
    if (object.figure) {
        advance_in_place(*object.figure, shown, tick_s);
    }
    if (flight.is_over) {
        log::debug("projectile {} ended at {}", object.id(), format_location(shown));
    }
}

} // namespace acdream::game
