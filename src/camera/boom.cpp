#include "acdream/camera/boom.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::camera {
namespace {

constexpr float least_pitch_rad = -0.7F;
constexpr float most_pitch_rad = 1.4F;
constexpr float least_distance_m = 2;
constexpr float most_distance_m = 40;

/// Pitch and slope together stop here, short of straight up, where the view would flip over.
constexpr float most_elevation_rad = 1.52F;

constexpr float least_gating_speed_m_s = 0.0002F;

float finite_or(float value, float fallback) {
    return std::isfinite(value) ? value : fallback;
}

bool moves_in_x_and_y(glm::vec3 velocity) {
    return std::abs(velocity.x) > least_gating_speed_m_s &&
           std::abs(velocity.y) > least_gating_speed_m_s;
}

} // namespace

Boom clamped(const Boom& boom) {
    const Boom usual;
    return {std::remainder(finite_or(boom.yaw_rad, usual.yaw_rad), 2 * pi),
            std::clamp(finite_or(boom.pitch_rad, usual.pitch_rad), least_pitch_rad, most_pitch_rad),
            std::clamp(finite_or(boom.distance_m, usual.distance_m), least_distance_m,
                       most_distance_m)};
}

glm::vec3 chase_heading(glm::vec3 facing, std::optional<glm::vec3> ground_normal,
                        glm::vec3 mean_velocity) {
    if (!moves_in_x_and_y(mean_velocity)) {
        return facing;
    }
    const glm::vec3 up = ground_normal.value_or(world_up);
    return direction_of(facing - up * glm::dot(facing, up)).value_or(facing);
}

glm::vec3 boom_offset(const Boom& boom, glm::vec3 forward) {
    const glm::vec3 up = direction_of(world_up - forward * forward.z).value_or(local_forward);
    const float tilt_rad = std::asin(std::clamp(forward.z, -1.0F, 1.0F));
    const float pitch_rad =
        std::clamp(boom.pitch_rad, tilt_rad - most_elevation_rad, tilt_rad + most_elevation_rad);
    return (up * std::sin(pitch_rad) - forward * std::cos(pitch_rad)) * boom.distance_m;
}

} // namespace acdream::camera
