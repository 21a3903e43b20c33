#include "acdream/demogen/kit/cutting.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::demogen {
namespace {

Corner between(const Corner& from, const Corner& to, float fraction) {
    return {glm::mix(from.position, to.position, fraction),
            glm::normalize(glm::mix(from.normal, to.normal, fraction)),
            glm::mix(from.uv, to.uv, fraction)};
}

/// Adds what is left of a face round a hole, one convex piece for each of the hole's edges.
void add_surround(Shape& shape, const Face& face, const std::vector<Plane>& hole_edges) {
    std::optional<Face> rest = face;
    for (std::size_t i = 0; rest && i < hole_edges.size(); ++i) {
        if (const std::optional<Face> piece = clipped(*rest, hole_edges[i])) {
            shape.faces.push_back(*piece);
        }
        rest = clipped(*rest, flipped(hole_edges[i]));
    }
}

} // namespace

bool reaches_past(const std::vector<glm::vec3>& points, const Plane& plane) {
    return std::ranges::any_of(points,
                               [&](glm::vec3 point) { return plane.distance(point) > on_plane_m; });
}

bool lies_in(const std::vector<glm::vec3>& points, const Plane& plane) {
    return !reaches_past(points, plane) && !reaches_past(points, flipped(plane));
}

std::optional<Face> clipped(const Face& face, const Plane& plane) {
    if (!reaches_past(face.outline(), plane)) {
        return std::nullopt;
    }
    Face kept{.surface = face.surface, .two_sided = face.two_sided};
    for (std::size_t i = 0; i < face.corners.size(); ++i) {
        const Corner& from = face.corners[i];
        const Corner& to = face.corners[(i + 1) % face.corners.size()];
        const float from_m = plane.distance(from.position);
        const float to_m = plane.distance(to.position);
        if (from_m >= -on_plane_m) {
            kept.corners.push_back(from);
        }
        if (std::min(from_m, to_m) < -on_plane_m && std::max(from_m, to_m) > on_plane_m) {
            kept.corners.push_back(between(from, to, from_m / (from_m - to_m)));
        }
    }
    return kept;
}

Shape sliced(const Shape& shape, const Plane& plane) {
    Shape pieces;
    for (const Face& face : shape.faces) {
        const Outline outline = face.outline();
        if (reaches_past(outline, plane) && reaches_past(outline, flipped(plane))) {
            pieces.faces.push_back(*clipped(face, plane));
            pieces.faces.push_back(*clipped(face, flipped(plane)));
        } else {
            pieces.faces.push_back(face);
        }
    }
    return pieces;
}

Outline cross_section(const Shape& solid, const Plane& plane) {
    const Sphere bounds = bounding_sphere(solid.points());
    const glm::vec3 middle = bounds.centre - plane.normal * plane.distance(bounds.centre);
    const glm::vec3 right =
        2 * bounds.radius *
        direction_of(glm::cross(world_up, plane.normal)).value_or(glm::vec3{1, 0, 0});
    const glm::vec3 up = glm::cross(plane.normal, right);
    Face section = flat_face({}, {middle + right, middle + up, middle - right, middle - up});
    for (const Face& face : solid.faces) {
        section = clipped(section, flipped(face.plane())).value();
    }
    return section.outline();
}

Shape part_of(const Shape& solid, const Plane& plane, const Material& cap) {
    Shape part{{flat_face(cap, cross_section(solid, flipped(plane)))}};
    for (const Face& face : solid.faces) {
        if (const std::optional<Face> kept = clipped(face, plane)) {
            part.faces.push_back(*kept);
        }
    }
    return part;
}

std::vector<Plane> edge_planes(const Outline& outline) {
    const glm::vec3 normal = plane_of(outline).value().normal;
    std::vector<Plane> planes;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const glm::vec3 edge = outline[(i + 1) % outline.size()] - outline[i];
        const glm::vec3 outward = glm::normalize(glm::cross(edge, normal));
        planes.push_back({outward, -glm::dot(outward, outline[i])});
    }
    return planes;
}

Shape cut_out(const Shape& shape, const Outline& hole) {
    const Plane hole_plane = plane_of(hole).value();
    const std::vector<Plane> edges = edge_planes(hole);
    Shape result;
    for (const Face& face : shape.faces) {
        const Outline outline = face.outline();
        const bool misses = std::ranges::any_of(
            edges, [&](const Plane& edge) { return !reaches_past(outline, flipped(edge)); });
        if (misses || !lies_in(outline, hole_plane)) {
            result.faces.push_back(face);
        } else {
            add_surround(result, face, edges);
        }
    }
    return result;
}

} // namespace acdream::demogen
