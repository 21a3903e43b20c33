#include "acdream/world/face.hpp"

#include <algorithm>
#include <limits>

namespace acdream::world {
namespace {

glm::vec3 closest_on_segment(glm::vec3 start, glm::vec3 end, glm::vec3 point) {
    const glm::vec3 along = end - start;
    const float length_squared = glm::dot(along, along);
    if (length_squared == 0) {
        return start;
    }
    return start + along * std::clamp(glm::dot(point - start, along) / length_squared, 0.0F, 1.0F);
}

} // namespace

std::vector<Face> faces_of(std::span<const glm::vec3> corners) {
    std::vector<Face> faces;
    // A fan round the first corner, in which each piece starts where the last one ended.
    for (std::size_t next = 1; next + 1 < corners.size(); next += Face::max_corners - 2) {
        const std::size_t count = std::min(Face::max_corners - 1, corners.size() - next);
        Face face{.storage = {corners.front()}, .corner_count = count + 1};
        std::copy_n(&corners[next], count, &face.storage[1]);
        if (const auto plane = plane_of(face.corners())) {
            face.plane = *plane;
            faces.push_back(face);
        }
    }
    return faces;
}

Face placed(const Face& face, const Frame& frame, glm::vec3 scale) {
    Face moved{.corner_count = face.corner_count};
    for (std::size_t i = 0; i < face.corner_count; ++i) {
        moved.storage[i] = to_parent(frame, face.storage[i] * scale);
    }
    const glm::vec3 normal = frame.rotation * glm::normalize(face.plane.normal / scale);
    const glm::vec3 on_plane = to_parent(frame, face.plane.normal * -face.plane.d * scale);
    moved.plane = {normal, -glm::dot(normal, on_plane)};
    return moved;
}

bool covers(const Face& face, glm::vec3 point) {
    // Real meshes have corners 0.01 mm apart, and the direction of such an edge is noise.
    constexpr float min_edge_m2 = epsilon_m * epsilon_m;
    glm::vec3 previous = face.corners().back();
    for (const glm::vec3 corner : face.corners()) {
        const glm::vec3 edge = corner - previous;
        const glm::vec3 inward = glm::cross(face.plane.normal, edge);
        if (glm::dot(inward, point - previous) < 0 && glm::dot(edge, edge) > min_edge_m2) {
            return false;
        }
        previous = corner;
    }
    return true;
}

glm::vec3 closest_point(const Face& face, glm::vec3 point) {
    if (covers(face, point)) {
        return point - face.plane.normal * face.plane.distance(point);
    }
    glm::vec3 closest{0};
    float min_distance = std::numeric_limits<float>::infinity();
    glm::vec3 previous = face.corners().back();
    for (const glm::vec3 corner : face.corners()) {
        const glm::vec3 candidate = closest_on_segment(previous, corner, point);
        const float distance = glm::distance(candidate, point);
        if (distance < min_distance) {
            min_distance = distance;
            closest = candidate;
        }
        previous = corner;
    }
    return closest;
}

bool touches(const Face& face, const Sphere& sphere) {
    return std::abs(face.plane.distance(sphere.centre)) <= sphere.radius &&
           glm::distance(closest_point(face, sphere.centre), sphere.centre) <= sphere.radius;
}

FaceTree::FaceTree(const dat::Mesh& mesh) {
    std::vector<bool> collides(mesh.physics_polygons.size());
    for (const dat::BspNode& node : mesh.physics_bsp.nodes) {
        for (const std::uint16_t polygon : node.polygons) {
            collides[polygon] = true;
        }
    }
    std::vector<BoxTree::Entry> entries;
    for (std::size_t polygon = 0; polygon < collides.size(); ++polygon) {
        std::vector<glm::vec3> corners;
        for (const std::uint16_t vertex : mesh.physics_polygons[polygon].vertices) {
            corners.push_back(mesh.vertices[vertex].position);
        }
        for (const Face& face : faces_of(corners)) {
            if (collides[polygon]) {
                entries.push_back(
                    {box_round(face.corners()), static_cast<std::uint32_t>(faces_.size())});
            }
            faces_.push_back(face);
        }
    }
    faces_.shrink_to_fit();
    boxes_ = BoxTree{std::move(entries)};
}

PooledVector<const Face*> FaceTree::find_touching(const Sphere& sphere) const {
    PooledVector<const Face*> found =
        find_near({sphere.centre, sphere.centre, sphere.radius + epsilon_m});
    std::erase_if(found, [&sphere](const Face* face) { return !touches(*face, sphere); });
    return found;
}

PooledVector<const Face*> FaceTree::find_near(const Capsule& capsule) const {
    PooledVector<const Face*> found;
    for_each_near(capsule, [&found](const Face& face) { found.push_back(&face); });
    std::ranges::sort(found);
    return found;
}

} // namespace acdream::world
