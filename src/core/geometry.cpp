#include "acdream/core/geometry.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace acdream {

Frame combine(const Frame& parent, const Frame& child) {
    return {to_parent(parent, child.origin), parent.rotation * child.rotation};
}

Frame blend(const Frame& from, const Frame& to, float fraction) {
    return {from.origin + (to.origin - from.origin) * fraction,
            glm::normalize(glm::slerp(from.rotation, to.rotation, fraction))};
}

glm::quat rotation_about(glm::vec3 axis, float angle_rad) {
    return {std::cos(angle_rad / 2), axis * std::sin(angle_rad / 2)};
}

glm::quat rotation_from_heading(float heading_deg) {
    return rotation_about(world_up, -to_radians(heading_deg));
}

float heading_of(glm::vec3 direction) {
    return std::fmod(to_degrees(std::atan2(direction.x, direction.y)) + 360, 360.0F);
}

float heading_of(glm::quat rotation) {
    return heading_of(rotation * local_forward);
}

float turn_between(float from_deg, float to_deg) {
    return std::remainder(std::remainder(to_deg, 360.0F) - std::remainder(from_deg, 360.0F),
                          360.0F);
}

glm::vec3 up_square_to(glm::vec3 forward, glm::vec3 if_upright) {
    return direction_of(world_up - forward * forward.z).value_or(if_upright);
}

glm::vec3 middle_of(std::span<const glm::vec3> points) {
    glm::vec3 middle{0};
    for (const glm::vec3 point : points) {
        middle += point / static_cast<float>(points.size());
    }
    return middle;
}

std::optional<Plane> plane_of(std::span<const glm::vec3> corners) {
    constexpr float min_area_m2 = 1e-10F;
    glm::vec3 twice_area{0};
    for (std::size_t i = 2; i < corners.size(); ++i) {
        twice_area += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    }
    const float size = glm::length(twice_area);
    if (!std::isfinite(size) || size < min_area_m2) {
        return std::nullopt;
    }

    const glm::vec3 normal = twice_area / size;
    float distance_sum = 0;
    for (const glm::vec3 corner : corners) {
        distance_sum += glm::dot(normal, corner);
    }
    return Plane{normal, -distance_sum / static_cast<float>(corners.size())};
}

Sphere bounding_sphere(std::span<const glm::vec3> points) {
    if (points.empty()) {
        return {};
    }
    glm::vec3 low = points.front();
    glm::vec3 high = low;
    for (const glm::vec3 point : points) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }
    Sphere sphere{(low + high) / 2.0F, 0};
    for (const glm::vec3 point : points) {
        sphere.radius = std::max(sphere.radius, glm::distance(point, sphere.centre));
    }
    return sphere;
}

bool is_finite(glm::vec3 vector) {
    return std::isfinite(vector.x) && std::isfinite(vector.y) && std::isfinite(vector.z);
}

} // namespace acdream
