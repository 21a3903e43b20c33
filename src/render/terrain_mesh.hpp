// One landblock's ground as vertices: cell by cell for near views, and at each level for far ones.
#pragma once

#include "terrain_textures.hpp"

#include "acdream/world/terrain_detail.hpp"

namespace acdream::render {

/// See terrain.vert.
struct TerrainVertex {
    glm::vec3 position{0};
    glm::vec3 normal{0};
    glm::vec2 uv{0};
    GroundLayers layers{};
};

/// Empty, with that layout.
Geometry make_terrain_geometry();

struct TerrainCell {
    world::GridPoint place;
    GroundLayers layers{};
};

/// One of the cell's corners.
TerrainVertex vertex_of(const world::Landblock& block, const TerrainCell& cell,
                        world::GridPoint point);

struct VertexRange {
    std::size_t first = 0;
    std::size_t count = 0;
};

struct TerrainMesh {
    struct Level {
        VertexRange vertices;
        float error_m = 0;
    };

    Geometry geometry;
    std::vector<glm::vec3> positions; ///< Of its vertices, for the culler.

    /// The cells, sorted by the shader that they need: [is blended][has water]. They come first.
    std::array<std::array<VertexRange, 2>, 2> cells{};

    /// [has water], in the order of their triangles.
    std::array<std::vector<TerrainCell>, 2> blended_cells;

    std::array<Level, world::terrain_level_count> levels{};
    bool has_water = false;
};

TerrainMesh make_terrain_mesh(const world::Landblock& block, const world::Region& region,
                              TerrainTextures& textures);

} // namespace acdream::render
