#include "surfaces.hpp"

#include <glm/ext/matrix_float3x3.hpp>
#include <glm/matrix.hpp>
#define GLM_ENABLE_EXPERIMENTAL
#include <glm/gtx/intersect.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::scene {
namespace {

/// A portal's swirl, for one, fills only a part of its square.
bool shows_at(const world::Material& material, glm::vec2 uv) {
    constexpr std::uint8_t min_level = 32;
    const dat::Pixels& pixels = material.pixels;
    if (pixels.rgba.empty() || !std::isfinite(uv.x + uv.y)) {
        return false;
    }
    const glm::uvec2 size{pixels.width, pixels.height};
    const glm::uvec2 texel = glm::min(glm::uvec2{glm::fract(uv) * glm::vec2{size}}, size - 1U);
    const std::uint8_t* rgba = &pixels.rgba.at(4 * (std::size_t{texel.y} * size.x + texel.x));
    const bool adds_nothing = material.blending == world::Blending::additive &&
                              std::max({rgba[0], rgba[1], rgba[2]}) < min_level;
    return material.opacity > 0 && rgba[3] >= min_level && !adds_nothing;
}

bool hides_things(const world::Part& part, const world::Batch& batch) {
    if (batch.surface >= part.materials.size()) {
        return false;
    }
    const world::Material& material = *part.materials[batch.surface];
    return material.opacity > 0 && (material.blending == world::Blending::opaque ||
                                    material.blending == world::Blending::clipped);
}

/// The point of a triangle that is nearest to the z axis.
glm::vec3 nearest_to_axis(const std::array<glm::vec3, 3>& corners) {
    std::array<float, 3>
        areas{}; // Seen along the axis, between it and the edge across each corner.
    glm::vec3 nearest = corners[0];
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        const glm::vec3 from = corners[(corner + 1) % 3];
        const glm::vec3 to = corners[(corner + 2) % 3];
        areas[corner] = from.x * to.y - from.y * to.x;
        const glm::vec2 along = to - from;
        const float share = -glm::dot(glm::vec2{from}, along) /
                            std::max(glm::dot(along, along), epsilon_m * epsilon_m);
        const glm::vec3 on_edge = glm::mix(from, to, std::clamp(share, 0.0F, 1.0F));
        if (glm::length(glm::vec2{on_edge}) < glm::length(glm::vec2{nearest})) {
            nearest = on_edge;
        }
    }
    const auto [a, b, c] = areas;
    const bool is_pierced = a * b > 0 && b * c > 0;
    return is_pierced ? (corners[0] * a + corners[1] * b + corners[2] * c) / (a + b + c) : nearest;
}

} // namespace

Sphere PlacedPart::bounds() const {
    const Sphere& own = part.mesh->bounds;
    const glm::vec3 size = glm::abs(scale);
    return {to_parent(frame, own.centre * scale), own.radius * std::max({size.x, size.y, size.z})};
}

std::optional<float> entry_m(const Sphere& sphere, glm::vec3 direction) {
    const float along = glm::dot(sphere.centre, direction);
    const float miss = glm::length(sphere.centre - direction * along);
    if (along < -sphere.radius || miss > sphere.radius) {
        return std::nullopt;
    }
    return along - std::sqrt(sphere.radius * sphere.radius - miss * miss);
}

std::optional<float> surface_m(const PlacedPart& placed, glm::vec3 direction) {
    const auto& [part, frame, scale] = placed;
    const glm::quat inward = glm::inverse(frame.rotation);
    const glm::vec3 start = inward * -frame.origin / scale;
    const glm::vec3 way = inward * direction / scale;
    const world::Mesh& mesh = *part.mesh;
    std::optional<float> nearest_m;
    for (const world::Batch& batch : mesh.batches) {
        for (std::size_t first = batch.first_index; first < batch.first_index + batch.index_count;
             first += 3) {
            const world::MeshVertex& a = mesh.vertices[mesh.indices[first]];
            const world::MeshVertex& b = mesh.vertices[mesh.indices[first + 1]];
            const world::MeshVertex& c = mesh.vertices[mesh.indices[first + 2]];
            glm::vec2 shares{0};
            float distance_m = 0;
            if (glm::intersectRayTriangle(start, way, a.position, b.position, c.position, shares,
                                          distance_m) &&
                distance_m > 0 && distance_m < nearest_m.value_or(INFINITY) &&
                batch.surface < part.materials.size() &&
                shows_at(*part.materials[batch.surface],
                         a.uv + (b.uv - a.uv) * shares.x + (c.uv - a.uv) * shares.y)) {
                nearest_m = distance_m;
            }
        }
    }
    return nearest_m;
}

std::optional<float> intrusion_m(const PlacedPart& placed, const Tunnel& tunnel) {
    const Sphere bounds = placed.bounds();
    const float along_m =
        std::clamp(glm::dot(bounds.centre, tunnel.direction), 0.0F, tunnel.length_m);
    if (!overlap(bounds, {tunnel.direction * along_m, tunnel.radius_m})) {
        return std::nullopt;
    }
    const glm::vec3 up = up_square_to(tunnel.direction);
    const glm::mat3 to_tunnel =
        glm::transpose(glm::mat3{glm::cross(tunnel.direction, up), up, tunnel.direction});
    const world::Mesh& mesh = *placed.part.mesh;
    const auto corner = [&](std::size_t index) {
        const glm::vec3 local = mesh.vertices[mesh.indices[index]].position;
        return to_tunnel * to_parent(placed.frame, local * placed.scale);
    };
    std::optional<float> nearest_m;
    for (const world::Batch& batch : mesh.batches) {
        const std::size_t count = hides_things(placed.part, batch) ? batch.index_count : 0;
        for (std::size_t first = batch.first_index; first < batch.first_index + count; first += 3) {
            const glm::vec3 point =
                nearest_to_axis({corner(first), corner(first + 1), corner(first + 2)});
            if (glm::length(glm::vec2{point}) < tunnel.radius_m && point.z > 0 &&
                point.z < nearest_m.value_or(tunnel.length_m)) {
                nearest_m = point.z;
            }
        }
    }
    return nearest_m;
}

} // namespace acdream::scene
