// A blended cell reads a mask and a picture for each layer, which is slow in software. Yet over
// most of it only one layer shows. Inlays are parts of the near cells that have only the layers
// that they need. They are drawn first, and the whole cell then fills in the rest, so there are no
// cracks.
#pragma once

#include "culler.hpp"
#include "terrain_mesh.hpp"

namespace acdream::render {

class TerrainInlays {
public:
    /// In place of its normal each vertex has its light, so that an inlay's is the same as the
    /// cell's.
    using Triangle = std::array<TerrainVertex, 3>;

    /// The textures must outlive this.
    explicit TerrainInlays(const TerrainTextures& textures) : textures_{textures} {}

    void clear();

    /// Finds those of half a cell. The corner of its landblock lies at `from_eye`.
    void add_inlays_of(const Triangle& half_cell, glm::vec3 from_eye, const Culler& culler);

    [[nodiscard]] std::span<const TerrainVertex> plain() const { return plain_; }
    [[nodiscard]] std::span<const TerrainVertex> blended() const { return blended_; }

private:
    /// What is the same for all parts of half a cell.
    struct Search {
        const GroundLayers& layers;
        const Culler& culler;
        glm::vec3 from_eye{0};
        float eye_over_plane_m = 0;
    };

    void divide(const Triangle& triangle, const Search& search);

    const TerrainTextures& textures_;
    PooledVector<TerrainVertex> plain_;
    PooledVector<TerrainVertex> blended_;
};

} // namespace acdream::render
