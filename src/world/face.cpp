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
    for (std::size_t next = 1; next + 1 < corners.size(); next += Face::most_corners - 2) {
        const std::size_t count = std::min(Face::most_corners - 1, corners.size() - next);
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
    constexpr float least_edge_m2 = epsilon_m * epsilon_m;
    glm::vec3 previous = face.corners().back();
    for (const glm::vec3 corner : face.corners()) {
        const glm::vec3 edge = corner - previous;
        const glm::vec3 inward = glm::cross(face.plane.normal, edge);
        if (glm::dot(inward, point - previous) < 0 && glm::dot(edge, edge) > least_edge_m2) {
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
    float least_distance = std::numeric_limits<float>::infinity();
    glm::vec3 previous = face.corners().back();
    for (const glm::vec3 corner : face.corners()) {
        const glm::vec3 candidate = closest_on_segment(previous, corner, point);
        const float distance = glm::distance(candidate, point);
        if (distance < least_distance) {
            least_distance = distance;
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
    // Polygon number i becomes the faces from first_face[i] up to first_face[i + 1].
    std::vector<std::uint32_t> first_face{0};
    for (const dat::Polygon& polygon : mesh.physics_polygons) {
        std::vector<glm::vec3> corners;
        corners.reserve(polygon.vertices.size());
        for (const std::uint16_t vertex : polygon.vertices) {
            corners.push_back(mesh.vertices[vertex].position);
        }
        const std::vector<Face> pieces = faces_of(corners);
        faces_.insert(faces_.end(), pieces.begin(), pieces.end());
        first_face.push_back(static_cast<std::uint32_t>(faces_.size()));
    }

    faces_.shrink_to_fit();
    nodes_.reserve(mesh.physics_bsp.nodes.size());
    for (const dat::BspNode& source : mesh.physics_bsp.nodes) {
        Node node{source.plane, source.positive, source.negative};
        for (const std::uint16_t polygon : source.polygons) {
            for (auto face = first_face[polygon]; face < first_face[polygon + 1]; ++face) {
                node.faces.push_back(face);
            }
        }
        nodes_.push_back(std::move(node));
    }
}

void FaceTree::find_touching(const Sphere& sphere, std::vector<const Face*>& found) const {
    if (nodes_.empty()) {
        return;
    }
    const auto first_new = static_cast<std::ptrdiff_t>(found.size());
    const float reach = sphere.radius + epsilon_m;
    thread_local std::vector<std::int32_t> to_visit; // Kept, so that a query allocates nothing.
    to_visit.assign(1, 0);
    while (!to_visit.empty()) {
        const Node& node = nodes_[to_visit.back()];
        to_visit.pop_back();

        // A polygon that a plane cuts is listed on both sides of it.
        for (const std::uint32_t index : node.faces) {
            const Face* face = &faces_[index];
            if (touches(*face, sphere) &&
                std::find(found.begin() + first_new, found.end(), face) == found.end()) {
                found.push_back(face);
            }
        }
        const float side = node.plane.distance(sphere.centre);
        if (node.negative != dat::no_node && side <= reach) {
            to_visit.push_back(node.negative);
        }
        if (node.positive != dat::no_node && side >= -reach) {
            to_visit.push_back(node.positive);
        }
    }
}

} // namespace acdream::world
