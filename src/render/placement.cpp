#include "placement.hpp"

#include <glm/gtc/quaternion.hpp>

#include <algorithm>

namespace acdream::render {

glm::mat4x3 placement_of(const scene::Instance& instance) {
    const glm::mat3 axes = glm::mat3_cast(instance.frame.rotation);
    return {axes[0] * instance.scale.x, axes[1] * instance.scale.y, axes[2] * instance.scale.z,
            instance.frame.origin};
}

float largest_scale(const scene::Instance& instance) {
    const glm::vec3 scale = glm::abs(instance.scale);
    return std::max({scale.x, scale.y, scale.z});
}

Sphere bounds_of(const scene::Instance& instance) {
    const Sphere& own = instance.part->mesh->bounds;
    return {to_parent(instance.frame, own.centre * instance.scale),
            own.radius * largest_scale(instance)};
}

} // namespace acdream::render
