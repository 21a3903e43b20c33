// Basic shapes and rigid frames. Metres; +X east, +Y north, +Z up. Objects face their own +Y.
#pragma once

#include <glm/ext/quaternion_common.hpp>
#include <glm/ext/quaternion_float.hpp>
#include <glm/ext/quaternion_geometric.hpp>
#include <glm/ext/vector_float2.hpp>
#include <glm/ext/vector_float3.hpp>
#include <glm/geometric.hpp>

#include <cmath>
#include <numbers>
#include <optional>
#include <span>

namespace acdream {

inline constexpr float pi = std::numbers::pi_v<float>;
inline constexpr glm::vec3 world_up{0, 0, 1};
inline constexpr glm::vec3 local_forward{0, 1, 0};

/// Lengths below this count as zero, as in AC's physics.
inline constexpr float epsilon_m = 0.0002F;

constexpr float to_radians(float degrees) {
    return degrees * (pi / 180);
}

constexpr float to_degrees(float radians) {
    return radians * (180 / pi);
}

/// The points where dot(normal, point) + d is zero.
struct Plane {
    glm::vec3 normal = world_up;
    float d = 0;

    /// Positive on the side that the normal points to.
    [[nodiscard]] float distance(glm::vec3 point) const { return glm::dot(normal, point) + d; }
    bool operator==(const Plane&) const = default;
};

struct Sphere {
    glm::vec3 centre{0};
    float radius = 0;

    bool operator==(const Sphere&) const = default;
};

/// All that a sphere covers as its centre goes from `start` to `end`.
struct Capsule {
    glm::vec3 start{0};
    glm::vec3 end{0};
    float radius = 0;
};

/// Where something is and how it is turned, within its parent's space.
struct Frame {
    glm::vec3 origin{0};
    glm::quat rotation{1, 0, 0, 0};

    bool operator==(const Frame&) const = default;
};

inline glm::vec3 to_parent(const Frame& frame, glm::vec3 local_point) {
    return frame.origin + frame.rotation * local_point;
}

inline glm::vec3 to_local(const Frame& frame, glm::vec3 parent_point) {
    return glm::conjugate(frame.rotation) * (parent_point - frame.origin);
}

/// `child`, which is given within `parent`, in the space that holds `parent`.
Frame combine(const Frame& parent, const Frame& child);

/// The frame that is `fraction` of the way from one to the other, turning the short way round.
Frame blend(const Frame& from, const Frame& to, float fraction);

/// A turn about a unit axis, anticlockwise when seen from the axis's tip.
glm::quat rotation_about(glm::vec3 axis, float angle_rad);

/// The upright rotation that faces `heading_deg`, clockwise from north.
glm::quat rotation_from_heading(float heading_deg);

/// Degrees clockwise from north, from 0 up to 360.
float heading_of(glm::vec3 direction);
float heading_of(glm::quat rotation);

/// The shorter turn between two headings: positive clockwise, within 180 degrees.
float turn_between(float from_deg, float to_deg);

/// The unit vector along `vector`, unless it is too short to have a direction.
inline std::optional<glm::vec3> direction_of(glm::vec3 vector) {
    const float length = glm::length(vector);
    if (!std::isfinite(length) || length < epsilon_m) {
        return std::nullopt;
    }
    return vector / length;
}

/// The unit vector that is square to `forward` and points most nearly up. `forward` is a unit
/// vector.
glm::vec3 up_square_to(glm::vec3 forward, glm::vec3 if_upright = local_forward);

/// The mean of the points, of which there must be at least one.
glm::vec3 middle_of(std::span<const glm::vec3> points);

/// The plane of a polygon, which faces the side from which its corners run anticlockwise.
/// A polygon with no area has none.
std::optional<Plane> plane_of(std::span<const glm::vec3> corners);

/// A sphere round all the points; not the smallest, but close.
Sphere bounding_sphere(std::span<const glm::vec3> points);

inline bool overlap(const Sphere& a, const Sphere& b) {
    const glm::vec3 between = a.centre - b.centre;
    const float reach = a.radius + b.radius;
    return glm::dot(between, between) <= reach * reach;
}

bool is_finite(glm::vec3 vector);

} // namespace acdream
