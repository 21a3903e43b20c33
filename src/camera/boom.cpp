#include "acdream/camera/boom.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace acdream::camera {
namespace {

constexpr float min_pitch_rad = -0.7F;
constexpr float max_pitch_rad = 1.4F;

constexpr float min_gating_speed_m_s = 0.0002F;

constexpr std::array<std::string_view, 4> mode_names{"chase", "first-person", "look-down", "map"};

float finite_or(float value, float fallback) {
    return std::isfinite(value) ? value : fallback;
}

bool moves_in_x_and_y(glm::vec3 velocity) {
    return std::abs(velocity.x) > min_gating_speed_m_s &&
           std::abs(velocity.y) > min_gating_speed_m_s;
}

} // namespace

std::string_view name_of(Mode mode) {
    return mode_names[static_cast<std::size_t>(mode)];
}

std::optional<Mode> mode_named(std::string_view name) {
    for (std::size_t mode = 0; mode < mode_names.size(); ++mode) {
        if (equal_ignoring_case(name, mode_names[mode])) {
            return static_cast<Mode>(mode);
        }
    }
    return std::nullopt;
}

Boom clamped(const Boom& boom) {
    return clamped(boom, Settings{});
}

Boom clamped(const Boom& boom, const Settings& settings) {
    const Boom usual;
    const float min_distance_m = settings.is_modern ? min_modern_boom_m : min_boom_m;
    const float yaw_rad = finite_or(boom.yaw_rad, usual.yaw_rad);
    return {std::abs(yaw_rad) <= pi ? yaw_rad : std::remainder(yaw_rad, 2 * pi),
            std::clamp(finite_or(boom.pitch_rad, usual.pitch_rad), min_pitch_rad, max_pitch_rad),
            std::clamp(finite_or(boom.distance_m, usual.distance_m), min_distance_m, max_boom_m),
            boom.mode,
            std::isfinite(boom.heading_deg.value_or(0)) ? boom.heading_deg : std::nullopt,
            boom.placings};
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
    const glm::vec3 up = up_square_to(forward);
    const float tilt_rad = std::asin(std::clamp(forward.z, -1.0F, 1.0F));
    const float pitch_rad =
        std::clamp(boom.pitch_rad, tilt_rad - max_elevation_rad, tilt_rad + max_elevation_rad);
    return (up * std::sin(pitch_rad) - forward * std::cos(pitch_rad)) * boom.distance_m;
}

} // namespace acdream::camera
