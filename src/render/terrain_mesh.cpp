#include "terrain_mesh.hpp"

#include <algorithm>
#include <cstddef>

namespace acdream::render {
namespace {

/// As in retail, so that floors laid exactly on the ground win the depth test.
constexpr float drawn_lower_m = 0.01F;

/// See terrain.frag.
struct Vertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec2 uv{0};
    std::array<std::uint32_t, 6> layers{}; ///< The base, three grounds and two roads at most.
};

Vertex at_point(Vertex vertex, const world::Landblock& block, world::GridPoint point) {
    vertex.position = block.terrain.vertex(point) - world_up * drawn_lower_m;
    vertex.normal = block.terrain_normals[dat::terrain_index(point.x, point.y)];
    return vertex;
}

/// What all the vertices of a cell share.
Vertex with_blend(const world::CellBlend& blend, TerrainTextures& textures) {
    Vertex vertex;
    std::size_t count = 0;
    vertex.layers[count++] = textures.layer_of(blend.base_type);
    for (const auto* overlays : {&blend.grounds, &blend.roads}) {
        for (const world::Overlay& overlay : *overlays) {
            vertex.layers.at(count++) = textures.layer_of(overlay);
        }
    }
    return vertex;
}

Geometry make_geometry() {
    return {sizeof(Vertex),
            {{3, offsetof(Vertex, position)},
             {3, offsetof(Vertex, normal)},
             {2, offsetof(Vertex, uv)},
             {4, offsetof(Vertex, layers), GL_UNSIGNED_INT},
             {2, offsetof(Vertex, layers) + 4 * sizeof(std::uint32_t), GL_UNSIGNED_INT}}};
}

} // namespace

TerrainMesh make_terrain_mesh(const world::Landblock& block, const world::Region& region,
                              TerrainTextures& textures) {
    TerrainMesh mesh{make_geometry()};
    std::array<std::array<std::vector<Vertex>, 2>, 2> sorted;
    for (int number = 0; number < land_cells_per_side * land_cells_per_side; ++number) {
        const world::GridPoint cell{number / land_cells_per_side, number % land_cells_per_side};
        const std::array<dat::Terrain, 4> covers = block.terrain.corner_covers(cell);
        const world::CellBlend blend = world::blend_of(region, covers);
        const bool is_blended = !blend.grounds.empty() || !blend.roads.empty();
        const bool is_wet = std::any_of(covers.begin(), covers.end(), world::is_water);
        mesh.has_water |= is_wet;

        Vertex vertex = with_blend(blend, textures);
        for (const auto& triangle : block.terrain.triangles(cell)) {
            for (const world::GridPoint point : triangle) {
                vertex.uv = {point.x - cell.x, 1 - (point.y - cell.y)};
                sorted[is_blended ? 1 : 0][is_wet ? 1 : 0].push_back(
                    at_point(vertex, block, point));
            }
        }
    }

    std::vector<Vertex> vertices;
    for (std::size_t kind = 0; kind < 4; ++kind) {
        const std::vector<Vertex>& some = sorted[kind / 2][kind % 2];
        mesh.cells[kind / 2][kind % 2] = {vertices.size(), some.size()};
        vertices.insert(vertices.end(), some.begin(), some.end());
    }
    mesh.levels[0] = {{0, vertices.size()}};
    for (int number = 1; number < world::terrain_level_count; ++number) {
        const world::TerrainLevel level = world::terrain_level(block.terrain, number);
        mesh.levels[number] = {{vertices.size(), 3 * level.triangles.size()}, level.error_m};
        for (const auto& triangle : level.triangles) {
            for (const world::GridPoint point : triangle) {
                vertices.push_back(at_point({}, block, point));
            }
        }
    }
    mesh.positions.reserve(vertices.size());
    for (const Vertex& vertex : vertices) {
        mesh.positions.push_back(vertex.position);
    }
    mesh.geometry.set_vertices(vertices, GL_STATIC_DRAW);
    return mesh;
}

} // namespace acdream::render
