#include "steps.hpp"
#include "surroundings.hpp"

#include <algorithm>

namespace acdream::physics {
namespace {

/// Ground this little above the feet is level with them.
constexpr float level_within_m = 0.01F;

/// How a step turned out: the ground that it ends on, or else what to slide along.
struct Attempt {
    std::optional<Footing> footing;
    glm::vec3 barrier{0};
};

/// Uphill a step is projected onto the slope, so it is shorter. Downhill it keeps its level length.
glm::vec3 along_ground(glm::vec3 move, glm::vec3 normal) {
    const float outward = glm::dot(move, normal);
    return outward <= 0 ? move - normal * outward : move - world_up * (outward / normal.z);
}

/// The part of a move that runs along both a barrier and the ground.
std::optional<glm::vec3> slide(glm::vec3 move, glm::vec3 barrier, glm::vec3 ground) {
    // What is overhead closes in as the ground rises, so there the slope counts too.
    const bool is_overhead = barrier.z < 0;
    const glm::vec2 away = is_overhead ? barrier - ground * (barrier.z / ground.z) : barrier;
    const std::optional<glm::vec3> wall = direction_of({away, 0});
    if (!wall) {
        return std::nullopt;
    }
    const glm::vec3 crease = glm::normalize(glm::cross(*wall, ground));
    const glm::vec3 along = crease * glm::dot(move, crease);
    if (glm::length(along) < epsilon_m) {
        return std::nullopt;
    }
    return along + *wall * slide_clearance_m;
}

/// Whether there is ground, not far below, under the middle half of the foot sphere.
bool is_held(const Surroundings& near, const BodyShape& shape, glm::vec3 place) {
    const float radius = shape.foot.radius;
    const float probe = shape.step_down_m > 2 * radius ? shape.step_down_m / 2 : shape.step_down_m;
    const PooledVector<Footing> below = near.footings(place, radius / 2);
    return std::any_of(below.begin(), below.end(), [&](const Footing& footing) {
        return footing.height <= place.z + level_within_m && footing.height >= place.z - probe;
    });
}

/// The way back from a drop that lies ahead.
glm::vec3 away_from_drop(const Surroundings& near, const Body& body, glm::vec3 target) {
    const glm::vec3 from = body.position.frame.origin;
    std::optional<Footing> nearest;
    for (const Footing& footing : near.footings(target, 2 * body.shape.foot.radius)) {
        if (std::abs(footing.height - target.z) <= body.shape.step_up_m &&
            (!nearest || footing.overhang_m() < nearest->overhang_m())) {
            nearest = footing;
        }
    }
    if (nearest) {
        return {nearest->inward, 0};
    }
    if (const std::optional<Plane> cliff = near.terrain(target)) {
        // Perpendicular to the edge that the cliff shares with the ground.
        const glm::vec3 ground = *body.ground_normal;
        return ground / ground.z - cliff->normal / cliff->normal.z;
    }
    return from - target;
}

/// Whether a place that overhangs a drop is at least no worse than where the body stands.
bool is_backing_off(const Surroundings& near, glm::vec3 from, const Footing& footing) {
    const auto present = near.footing(from, from.z - level_within_m, from.z + level_within_m);
    return present && footing.overhang_m() <= present->overhang_m();
}

Attempt attempt_step(const Space& space, const Body& body, glm::vec3 move) {
    const glm::vec3 from = body.position.frame.origin;
    const glm::vec3 target = from + move;
    const Surroundings near{space, body, target};
    const float lowest = target.z - body.shape.step_down_m;

    // First the highest ground within a step; then, if there is no room there, level ground.
    std::optional<glm::vec3> barrier;
    for (const float rise : {body.shape.step_up_m, level_within_m}) {
        const std::optional<Footing> footing = near.footing(target, lowest, target.z + rise);
        if (!footing) {
            break;
        }
        const glm::vec3 place{target.x, target.y, footing->height};
        barrier = near.barrier(from, place);
        if (!barrier) {
            if (is_held(near, body.shape, place) || is_backing_off(near, from, *footing)) {
                return {footing};
            }
            return {.barrier = {footing->inward, 0}};
        }
        if (footing->height <= target.z + level_within_m) {
            break;
        }
    }
    // What stands in the way at this height matters more than what is met above or below it.
    if (const auto wall = near.barrier(from, target)) {
        return {.barrier = *wall};
    }
    return {.barrier = barrier ? *barrier : away_from_drop(near, body, target)};
}

} // namespace

void step_on_ground(const Space& space, Body& body, glm::vec3 move) {
    const glm::vec3 wanted = along_ground(move, *body.ground_normal);
    move = wanted;
    for (int slides = 0; slides <= max_slides; ++slides) {
        const Attempt attempt = attempt_step(space, body, move);
        if (attempt.footing) {
            const glm::vec2 place = body.position.frame.origin + move;
            move_to(space, body, {place, attempt.footing->height});
            body.ground_normal = attempt.footing->normal;
            return;
        }
        const std::optional<glm::vec3> aside = slide(move, attempt.barrier, *body.ground_normal);
        if (!aside || glm::dot(*aside, wanted) <= 0) {
            return;
        }
        move = *aside;
    }
}

} // namespace acdream::physics
