#include "acdream/world/model.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <map>

namespace acdream::world {
namespace {

/// Triangles on their way into a mesh, by surface and by whether it wraps.
using TriangleLists = std::map<std::pair<std::size_t, bool>, std::vector<std::uint32_t>>;

enum class Side { front, back };

glm::vec2 corner_uv(const dat::Vertex& vertex, const std::vector<std::uint8_t>& choices,
                    std::size_t corner) {
    const std::size_t choice = corner < choices.size() ? choices[corner] : 0;
    return choice < vertex.uvs.size() ? vertex.uvs[choice] : glm::vec2{0};
}

void add_side(Mesh& mesh, TriangleLists& lists, const dat::Mesh& source,
              const dat::Polygon& polygon, Side side) {
    const bool own_back = side == Side::back && polygon.sides == dat::Sides::separate;
    const std::int16_t surface = own_back ? polygon.back_surface : polygon.front_surface;
    if (surface < 0) {
        return;
    }
    const auto first = static_cast<std::uint32_t>(mesh.vertices.size());
    for (std::size_t corner = 0; corner < polygon.vertices.size(); ++corner) {
        const dat::Vertex& vertex = source.vertices[polygon.vertices[corner]];
        mesh.vertices.push_back(
            {vertex.position, side == Side::front ? vertex.normal : -vertex.normal,
             corner_uv(vertex, own_back ? polygon.back_uvs : polygon.front_uvs, corner)});
    }

    const auto wrap_flag = own_back ? dat::Polygon::wraps_back : dat::Polygon::wraps_front;
    std::vector<std::uint32_t>& indices = lists[{surface, (polygon.flags & wrap_flag) != 0}];
    for (std::uint32_t corner = first + 2; corner < mesh.vertices.size(); ++corner) {
        if (side == Side::front) {
            indices.insert(indices.end(), {first, corner - 1, corner});
        } else {
            indices.insert(indices.end(), {first, corner, corner - 1});
        }
    }
}

/// Lets polygons share the corners that are the same in all respects. On a smooth shape that
/// leaves a quarter of them.
void share_vertices(Mesh& mesh) {
    using Bits = std::array<std::uint32_t, sizeof(MeshVertex) / sizeof(std::uint32_t)>;
    std::map<Bits, std::uint32_t> numbers;
    std::vector<MeshVertex> shared;
    for (std::uint32_t& index : mesh.indices) {
        const MeshVertex& vertex = mesh.vertices[index];
        const auto [entry, is_new] = numbers.try_emplace(std::bit_cast<Bits>(vertex),
                                                         static_cast<std::uint32_t>(shared.size()));
        if (is_new) {
            shared.push_back(vertex);
        }
        index = entry->second;
    }
    mesh.vertices = std::move(shared);
}

Sphere enclosing(const Sphere& a, const Sphere& b) {
    const float between = glm::distance(a.centre, b.centre);
    if (between + b.radius <= a.radius) {
        return a;
    }
    if (between + a.radius <= b.radius) {
        return b;
    }
    const float radius = (between + a.radius + b.radius) / 2;
    return {a.centre + (b.centre - a.centre) * ((radius - a.radius) / between), radius};
}

} // namespace

Mesh make_mesh(const dat::Mesh& source) {
    Mesh mesh;
    TriangleLists lists;
    for (const dat::Polygon& polygon : source.polygons) {
        add_side(mesh, lists, source, polygon, Side::front);
        if (polygon.sides == dat::Sides::both || polygon.sides == dat::Sides::separate) {
            add_side(mesh, lists, source, polygon, Side::back);
        }
    }
    for (const auto& [key, indices] : lists) {
        mesh.batches.push_back({key.first, key.second,
                                static_cast<std::uint32_t>(mesh.indices.size()),
                                static_cast<std::uint32_t>(indices.size())});
        mesh.indices.insert(mesh.indices.end(), indices.begin(), indices.end());
    }

    share_vertices(mesh);

    std::vector<glm::vec3> points;
    points.reserve(source.vertices.size());
    for (const dat::Vertex& vertex : source.vertices) {
        points.push_back(vertex.position);
    }
    mesh.bounds = bounding_sphere(points);
    mesh.collision = FaceTree{source};
    return mesh;
}

Mesh placeholder_mesh() {
    constexpr float half_side_m = 0.25F;
    dat::Mesh cube;
    cube.physics_bsp.nodes.emplace_back();
    for (const glm::vec3 normal : {glm::vec3{1, 0, 0},
                                   {-1, 0, 0},
                                   {0, 1, 0},
                                   {0, -1, 0}, //
                                   {0, 0, 1},
                                   {0, 0, -1}}) {
        const glm::vec3 across{normal.z, normal.x, normal.y};
        const glm::vec3 up = glm::cross(normal, across);
        dat::Polygon side{.front_surface = 0};
        for (const glm::vec2 corner : {glm::vec2{-1, -1}, {1, -1}, {1, 1}, {-1, 1}}) {
            const glm::vec3 position = (normal + across * corner.x + up * corner.y) * half_side_m;
            side.vertices.push_back(static_cast<std::uint16_t>(cube.vertices.size()));
            cube.vertices.push_back({position, normal, {(corner + 1.0F) / 2.0F}});
        }
        const auto number = static_cast<std::uint16_t>(cube.polygons.size());
        cube.physics_bsp.nodes.front().polygons.push_back(number);
        cube.polygons.push_back(side);
    }
    cube.physics_polygons = cube.polygons;

    Mesh mesh = make_mesh(cube);
    mesh.surfaces = {DataId{}};
    return mesh;
}

float Part::drawn_within_m() const {
    if (levels.empty() || levels.back().look) {
        return std::numeric_limits<float>::infinity();
    }
    float farthest_m = 0;
    for (const DetailLevel& level : levels) {
        farthest_m = level.look ? std::max(farthest_m, level.until_m) : farthest_m;
    }
    return farthest_m;
}

float ParticleKind::reach_m() const {
    return part.drawn_within_m();
}

Sphere bounds_in_pose(const Model& model, std::span<const Frame> pose) {
    std::optional<Sphere> bounds;
    const auto include = [&bounds](const Sphere& sphere) {
        bounds = bounds ? enclosing(*bounds, sphere) : sphere;
    };
    for (std::size_t i = 0; i < model.parts.size(); ++i) {
        const Part& part = model.parts[i];
        const float max_scale = std::max({part.scale.x, part.scale.y, part.scale.z});
        include({to_parent(pose[i], part.mesh->bounds.centre * part.scale),
                 part.mesh->bounds.radius * max_scale});
    }
    for (const dat::Cylinder& cylinder : model.cylinders) {
        const float half_height = cylinder.height / 2;
        include({cylinder.base + world_up * half_height, std::hypot(cylinder.radius, half_height)});
    }
    for (const Sphere& sphere : model.spheres) {
        include(sphere);
    }
    return bounds.value_or(Sphere{});
}

Sphere placed(const Sphere& sphere, const Frame& frame, float scale) {
    return {to_parent(frame, sphere.centre * scale), sphere.radius * scale};
}

Frame part_frame(const Frame& frame, float scale, const Frame& pose) {
    return combine(frame, {pose.origin * scale, pose.rotation});
}

} // namespace acdream::world
