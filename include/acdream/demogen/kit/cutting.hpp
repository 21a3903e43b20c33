// Cuts shapes with planes.
#pragma once

#include "acdream/demogen/kit/shape.hpp"

#include <optional>

namespace acdream::demogen {

/// A point this near a plane is on it.
inline constexpr float on_plane_m = 0.0005F;

inline Plane flipped(const Plane& plane) {
    return {-plane.normal, -plane.d};
}

/// Whether any of the points is clearly on the plane's positive side.
bool reaches_past(const std::vector<glm::vec3>& points, const Plane& plane);

bool lies_in(const std::vector<glm::vec3>& points, const Plane& plane);

/// The part of the face on the plane's positive side, if there is any.
std::optional<Face> clipped(const Face& face, const Plane& plane);

/// The same shape, with every face that crosses the plane split in two.
Shape sliced(const Shape& shape, const Plane& plane);

/// Where the plane cuts a convex solid, anticlockwise from the plane's positive side.
Outline cross_section(const Shape& solid, const Plane& plane);

/// The part of a convex solid on the plane's positive side, closed with a face of `cap`.
Shape part_of(const Shape& solid, const Plane& plane, const Material& cap = {});

/// For each edge, the plane through it that stands square on the outline and faces away from it.
std::vector<Plane> edge_planes(const Outline& outline);

/// With a hole in the faces that lie in the hole's plane.
Shape cut_out(const Shape& shape, const Outline& hole);

} // namespace acdream::demogen
