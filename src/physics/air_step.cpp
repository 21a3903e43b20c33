#include "steps.hpp"
#include "surroundings.hpp"

namespace acdream::physics {
namespace {

/// How much of its speed into a surface a body keeps as it bounces off.
constexpr float elasticity = 0.05F;

/// A falling body catches ground that is this far above its feet.
constexpr float landing_reach_m = 0.04F;

/// The rise of the steepest walkable slope over one metre.
constexpr float steepest_gradient = 1.126F;

glm::vec3 without_approach(glm::vec3 vector, glm::vec3 normal, float rebound = 0) {
    const float approach = std::min(0.0F, glm::dot(vector, normal));
    return vector - normal * (approach * (1 + rebound));
}

/// Walkable ground that the move would sink into.
std::optional<Footing> landing(const Surroundings& near, glm::vec3 from, glm::vec3 move) {
    const glm::vec3 target = from + move;
    const float rise = landing_reach_m + glm::length(glm::vec2{move}) * steepest_gradient;
    const std::optional<Footing> footing = near.footing(target, target.z, from.z + rise);
    if (!footing || glm::dot(move, footing->normal) >= 0 ||
        near.barrier(from, {target.x, target.y, footing->height})) {
        return std::nullopt;
    }
    return footing;
}

} // namespace

void step_in_air(const Space& space, Body& body, glm::vec3 move) {
    const glm::vec3 from = body.position.frame.origin;
    std::optional<glm::vec3> last_barrier;
    for (int slides = 0; slides <= max_slides; ++slides) {
        const glm::vec3 target = from + move;
        const Surroundings near{space, body, target};
        if (const std::optional<Footing> footing = landing(near, from, move)) {
            move_to(space, body, {target.x, target.y, footing->height});
            body.ground_normal = footing->normal;
            body.velocity = without_approach(body.velocity, footing->normal);
            return;
        }
        const std::optional<glm::vec3> barrier = near.barrier(from, target);
        if (!barrier) {
            move_to(space, body, target);
            return;
        }

        body.velocity = without_approach(body.velocity, *barrier, elasticity);
        move = without_approach(move, *barrier);
        if (last_barrier && glm::dot(move, *last_barrier) < 0) {
            // Between two surfaces, the body can only slide along the line where they meet.
            const glm::vec3 crease =
                direction_of(glm::cross(*barrier, *last_barrier)).value_or(glm::vec3{0});
            body.velocity = crease * glm::dot(body.velocity, crease);
            move = crease * glm::dot(move, crease) + *last_barrier * slide_clearance_m;
        }
        move += *barrier * slide_clearance_m;
        last_barrier = barrier;
    }
    body.velocity = glm::vec3{0};
}

} // namespace acdream::physics
