#include "terrain_mesh.hpp"

#include <algorithm>
#include <cstddef>

namespace acdream::render {
namespace {

/// As in retail, so that floors laid exactly on the ground win the depth test.
constexpr float drawn_lower_m = 0.01F;

} // namespace

Geometry make_terrain_geometry() {
    using Vertex = TerrainVertex;
    return {sizeof(Vertex),
            {{3, offsetof(Vertex, position)},
             {3, offsetof(Vertex, normal)},
             {2, offsetof(Vertex, uv)},
             {4, offsetof(Vertex, layers), GL_UNSIGNED_INT},
             {2, offsetof(Vertex, layers) + 4 * sizeof(std::uint32_t), GL_UNSIGNED_INT}}};
}

TerrainVertex vertex_of(const world::Landblock& block, const TerrainCell& cell,
                        world::GridPoint point) {
    return {.position = block.terrain.vertex(point) - world_up * drawn_lower_m,
            .normal = block.terrain_normals[dat::terrain_index(point.x, point.y)],
            .uv = {point.x - cell.place.x, 1 - (point.y - cell.place.y)},
            .layers = cell.layers};
}

TerrainMesh make_terrain_mesh(const world::Landblock& block, const world::Region& region,
                              TerrainTextures& textures) {
    TerrainMesh mesh{make_terrain_geometry()};
    std::array<std::array<std::vector<TerrainVertex>, 2>, 2> sorted;
    for (int number = 0; number < land_cells_per_side * land_cells_per_side; ++number) {
        const world::GridPoint place{number / land_cells_per_side, number % land_cells_per_side};
        const std::array<dat::Terrain, 4> covers = block.terrain.corner_covers(place);
        const TerrainCell cell{place, textures.layers_of(world::blend_of(region, covers))};
        const bool is_wet = std::any_of(covers.begin(), covers.end(), world::is_water);
        const bool is_blended = cell.layers[1] != 0;
        mesh.has_water |= is_wet;
        if (is_blended) {
            mesh.blended_cells[is_wet ? 1 : 0].push_back(cell);
        }
        for (const auto& triangle : block.terrain.triangles(place)) {
            for (const world::GridPoint point : triangle) {
                sorted[is_blended ? 1 : 0][is_wet ? 1 : 0].push_back(vertex_of(block, cell, point));
            }
        }
    }

    std::vector<TerrainVertex> vertices;
    for (std::size_t kind = 0; kind < 4; ++kind) {
        const std::vector<TerrainVertex>& some = sorted[kind / 2][kind % 2];
        mesh.cells[kind / 2][kind % 2] = {vertices.size(), some.size()};
        vertices.insert(vertices.end(), some.begin(), some.end());
    }
    mesh.levels[0] = {{0, vertices.size()}};
    for (int number = 1; number < world::terrain_level_count; ++number) {
        const world::TerrainLevel level = world::terrain_level(block.terrain, number);
        mesh.levels[number] = {{vertices.size(), 3 * level.triangles.size()}, level.error_m};
        for (const auto& triangle : level.triangles) {
            for (const world::GridPoint point : triangle) {
                vertices.push_back(vertex_of(block, {}, point));
            }
        }
    }
    mesh.positions.reserve(vertices.size());
    for (const TerrainVertex& vertex : vertices) {
        mesh.positions.push_back(vertex.position);
    }
    mesh.geometry.set_vertices(vertices, GL_STATIC_DRAW);
    return mesh;
}

} // namespace acdream::render
