// Shapes to build models from: lists of flat, convex faces.
#pragma once

#include "acdream/core/geometry.hpp"
#include "acdream/core/ids.hpp"

#include <functional>
#include <vector>

namespace acdream::demogen {

struct Material {
    DataId surface;
    float tile_m = 1; ///< How much of a face one copy of the texture covers.
};

/// The corners of a flat, convex polygon, anticlockwise when seen from the front.
using Outline = std::vector<glm::vec3>;

struct Corner {
    glm::vec3 position{0};
    glm::vec3 normal = world_up;
    glm::vec2 uv{0};
};

struct Face {
    DataId surface;
    std::vector<Corner> corners;
    bool two_sided = false;

    [[nodiscard]] Outline outline() const;
    /// Throws std::bad_optional_access if the face has no area.
    [[nodiscard]] Plane plane() const;
};

struct Shape {
    std::vector<Face> faces;

    void add(const Shape& other);
    [[nodiscard]] std::vector<glm::vec3> points() const;
};

/// A face with its texture upright, lined up with that of any other face in its plane.
Face flat_face(const Material& material, const Outline& outline);

/// Between two opposite corners, given in any order.
Shape box(const Material& material, glm::vec3 corner, glm::vec3 opposite);

/// The solid that `base` passes through as it moves by `sweep`. Either winding will do.
Shape prism(const Material& material, Outline base, glm::vec3 sweep);

/// A square bar, with the texture's vertical along it.
Shape beam(const Material& material, glm::vec3 from, glm::vec3 to, float thickness_m);

/// Spins a profile of (radius, height) points, listed from the bottom, about Z. It is shaded
/// smoothly. An end is open unless its radius is zero.
Shape lathe(const Material& material, const std::vector<glm::vec2>& profile, int sides);

/// A round, tapering bar with open ends.
Shape pole(const Material& material, glm::vec3 from, glm::vec3 to, glm::vec2 radii_m,
           int sides = 6);

Shape ellipsoid(const Material& material, glm::vec3 centre, glm::vec3 radii, int sides = 8);

Shape placed(Shape shape, const Frame& frame);
Shape moved(Shape shape, glm::vec3 offset);
/// The factors must be positive.
Shape scaled(Shape shape, glm::vec3 factors);

/// With each corner changed by `change`, as to give it a normal or a UV of its own.
Shape with_corners(Shape shape, const std::function<void(Corner&)>& change);

/// Each face and its back. Unlike a two-sided face, both are lit alike, as leaves should be.
Shape both_ways(Shape shape);

/// Facing the other way, which makes a room of a solid.
Shape inside_out(Shape shape);

/// As flat triangles whose corners are pushed about by up to `amount_m` on each axis.
Shape roughened(const Shape& shape, float amount_m, std::uint32_t seed);

glm::vec3 centre_of(const std::vector<glm::vec3>& points);

} // namespace acdream::demogen
