// One landblock's ground as vertices: cell by cell for near views, and at each level for far ones.
#pragma once

#include "terrain_textures.hpp"

#include "acdream/world/terrain_detail.hpp"

namespace acdream::render {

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

    std::array<Level, world::terrain_level_count> levels{};
    bool has_water = false;
};

TerrainMesh make_terrain_mesh(const world::Landblock& block, const world::Region& region,
                              TerrainTextures& textures);

} // namespace acdream::render
