#include "acdream/demogen/kit/shape.hpp"

#include "acdream/demogen/kit/painting.hpp"

#include <glm/ext/vector_int3.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::demogen {
namespace {

/// The level direction to the right of someone who looks at a face.
glm::vec3 right_of(glm::vec3 normal) {
    return direction_of(glm::cross(world_up, normal)).value_or(glm::vec3{1, 0, 0});
}

/// A turn that takes +Z to the unit vector `direction`, and leaves +X level.
glm::quat stand_along(glm::vec3 direction) {
    const float tilt_rad = std::acos(std::clamp(direction.z, -1.0F, 1.0F));
    const float bearing_rad = std::atan2(direction.x, -direction.y);
    return rotation_about(world_up, bearing_rad) * rotation_about({1, 0, 0}, tilt_rad);
}

/// The outward direction of a lathe's profile at one of its points.
glm::vec2 profile_normal(const std::vector<glm::vec2>& profile, std::size_t index) {
    const bool is_first = index == 0;
    const bool is_last = index + 1 == profile.size();
    if (profile[index].x == 0) {
        return {0, is_first ? -1 : 1};
    }
    const glm::vec2 along =
        profile[is_last ? index : index + 1] - profile[is_first ? 0 : index - 1];
    return glm::normalize(glm::vec2{along.y, -along.x});
}

/// A push from -1 to 1 on each axis, the same for every face that shares the point.
glm::vec3 random_push(glm::vec3 point, std::uint32_t seed) {
    constexpr float steps_per_m = 97; // Odd enough that round figures avoid the steps' edges.
    const glm::ivec3 step{glm::floor(point * steps_per_m + 0.37F)};
    const std::uint32_t layer = seed + 3 * static_cast<std::uint32_t>(step.z);
    const glm::ivec2 column{step.x, step.y};
    const glm::vec3 random{random_at(column, layer), random_at(column, layer + 1),
                           random_at(column, layer + 2)};
    return 2.0F * random - 1.0F;
}

} // namespace

Outline Face::outline() const {
    Outline points;
    points.reserve(corners.size());
    for (const Corner& corner : corners) {
        points.push_back(corner.position);
    }
    return points;
}

Plane Face::plane() const {
    return plane_of(outline()).value();
}

void Shape::add(const Shape& other) {
    faces.insert(faces.end(), other.faces.begin(), other.faces.end());
}

std::vector<glm::vec3> Shape::points() const {
    std::vector<glm::vec3> all;
    for (const Face& face : faces) {
        for (const Corner& corner : face.corners) {
            all.push_back(corner.position);
        }
    }
    return all;
}

Face flat_face(const Material& material, const Outline& outline) {
    const glm::vec3 normal = plane_of(outline).value().normal;
    const glm::vec3 right = right_of(normal);
    const glm::vec3 down = glm::cross(right, normal);
    Face face{material.surface};
    for (const glm::vec3 point : outline) {
        const glm::vec2 across{glm::dot(point, right), glm::dot(point, down)};
        face.corners.push_back({point, normal, across / material.tile_m});
    }
    return face;
}

Shape box(const Material& material, glm::vec3 corner, glm::vec3 opposite) {
    const glm::vec3 low = glm::min(corner, opposite);
    const glm::vec3 high = glm::max(corner, opposite);
    const Outline base{
        low, {high.x, low.y, low.z}, {high.x, high.y, low.z}, {low.x, high.y, low.z}};
    return prism(material, base, {0, 0, high.z - low.z});
}

Shape prism(const Material& material, Outline base, glm::vec3 sweep) {
    if (glm::dot(plane_of(base).value().normal, sweep) > 0) {
        std::ranges::reverse(base);
    }
    Shape shape{{flat_face(material, base)}};
    Outline lid;
    for (std::size_t i = 0; i < base.size(); ++i) {
        const glm::vec3 from = base[i];
        const glm::vec3 to = base[(i + 1) % base.size()];
        shape.faces.push_back(flat_face(material, {to, from, from + sweep, to + sweep}));
        lid.push_back(from + sweep);
    }
    std::ranges::reverse(lid);
    shape.faces.push_back(flat_face(material, lid));
    return shape;
}

Shape beam(const Material& material, glm::vec3 from, glm::vec3 to, float thickness_m) {
    const float half = thickness_m / 2;
    const Shape upright = box(material, {-half, -half, 0}, {half, half, glm::distance(from, to)});
    return placed(upright, {from, stand_along(glm::normalize(to - from))});
}

Shape lathe(const Material& material, const std::vector<glm::vec2>& profile, int sides) {
    // A whole number of tiles goes round, so that there is no seam.
    const float widest = std::ranges::max(profile, {}, [](glm::vec2 point) { return point.x; }).x;
    const float tiles_round = std::ceil(2 * pi * widest / material.tile_m);
    std::vector<float> along_m{0};
    for (std::size_t ring = 1; ring < profile.size(); ++ring) {
        along_m.push_back(along_m.back() + glm::distance(profile[ring - 1], profile[ring]));
    }

    const auto corner_at = [&](std::size_t ring, int side) {
        const float side_rad = 2 * pi / static_cast<float>(sides);
        const float angle_rad = side_rad * static_cast<float>(side % sides);
        const glm::vec2 outward{std::cos(angle_rad), std::sin(angle_rad)};
        const glm::vec2 normal = profile_normal(profile, ring);
        const float turns = static_cast<float>(side) / static_cast<float>(sides);
        return Corner{{outward * profile[ring].x, profile[ring].y},
                      {outward * normal.x, normal.y},
                      {turns * tiles_round, -along_m[ring] / material.tile_m}};
    };

    Shape shape;
    for (std::size_t ring = 0; ring + 1 < profile.size(); ++ring) {
        for (int side = 0; side < sides; ++side) {
            Face face{material.surface, {corner_at(ring, side)}};
            if (profile[ring].x > 0) {
                face.corners.push_back(corner_at(ring, side + 1));
            }
            face.corners.push_back(corner_at(ring + 1, side + 1));
            if (profile[ring + 1].x > 0) {
                face.corners.push_back(corner_at(ring + 1, side));
            }
            shape.faces.push_back(face);
        }
    }
    return shape;
}

Shape pole(const Material& material, glm::vec3 from, glm::vec3 to, glm::vec2 radii_m, int sides) {
    const Shape upright =
        lathe(material, {{radii_m[0], 0}, {radii_m[1], glm::distance(from, to)}}, sides);
    return placed(upright, {from, stand_along(glm::normalize(to - from))});
}

Shape ellipsoid(const Material& material, glm::vec3 centre, glm::vec3 radii, int sides) {
    const int rings = sides / 2 + 1;
    std::vector<glm::vec2> profile{{0, -1}};
    for (int ring = 1; ring < rings; ++ring) {
        const float angle_rad = pi * static_cast<float>(ring) / static_cast<float>(rings);
        profile.emplace_back(std::sin(angle_rad), -std::cos(angle_rad));
    }
    profile.emplace_back(0, 1);
    const Material on_unit_sphere{material.surface, material.tile_m / radii.x};
    return moved(scaled(lathe(on_unit_sphere, profile, sides), radii), centre);
}

Shape placed(Shape shape, const Frame& frame) {
    for (Face& face : shape.faces) {
        for (Corner& corner : face.corners) {
            corner.position = to_parent(frame, corner.position);
            corner.normal = frame.rotation * corner.normal;
        }
    }
    return shape;
}

Shape moved(Shape shape, glm::vec3 offset) {
    return placed(std::move(shape), Frame{offset});
}

Shape scaled(Shape shape, glm::vec3 factors) {
    for (Face& face : shape.faces) {
        for (Corner& corner : face.corners) {
            corner.position *= factors;
            corner.normal = glm::normalize(corner.normal / factors);
        }
    }
    return shape;
}

Shape with_corners(Shape shape, const std::function<void(Corner&)>& change) {
    for (Face& face : shape.faces) {
        std::ranges::for_each(face.corners, change);
    }
    return shape;
}

Shape both_ways(Shape shape) {
    for (Face& face : shape.faces) {
        face.two_sided = false;
    }
    Shape backs = shape;
    for (Face& face : backs.faces) {
        std::ranges::reverse(face.corners);
    }
    shape.add(backs);
    return shape;
}

Shape inside_out(Shape shape) {
    for (Face& face : shape.faces) {
        std::ranges::reverse(face.corners);
        for (Corner& corner : face.corners) {
            corner.normal = -corner.normal;
        }
    }
    return shape;
}

Shape roughened(const Shape& shape, float amount_m, std::uint32_t seed) {
    Shape rough;
    for (const Face& face : shape.faces) {
        for (std::size_t i = 2; i < face.corners.size(); ++i) {
            Face triangle{face.surface, {face.corners[0], face.corners[i - 1], face.corners[i]}};
            for (Corner& corner : triangle.corners) {
                corner.position += amount_m * random_push(corner.position, seed);
            }
            const glm::vec3 normal = triangle.plane().normal;
            for (Corner& corner : triangle.corners) {
                corner.normal = normal;
            }
            rough.faces.push_back(triangle);
        }
    }
    return rough;
}

glm::vec3 centre_of(const std::vector<glm::vec3>& points) {
    glm::vec3 sum{0};
    for (const glm::vec3 point : points) {
        sum += point;
    }
    return sum / static_cast<float>(points.size());
}

} // namespace acdream::demogen
