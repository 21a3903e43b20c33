// Draws the land. Near landblocks blend their textures cell by cell. Far ones show a small picture
// of that, taken from above, on as few triangles as look the same.
#pragma once

#include "program.hpp"
#include "terrain_mesh.hpp"

namespace acdream::render {

class TerrainPass {
public:
    /// The region and the budget must outlive this.
    TerrainPass(const world::Region& region, UploadBudget& budget);

    /// Uploads what the scene needs. It uses the viewport, so call it before setting that.
    void begin_frame(const scene::Scene& scene);

    void draw(const scene::Scene& scene, std::size_t layer, FrameCounts& counts);

private:
    struct Block {
        TerrainMesh mesh;
        Texture picture;
    };

    /// Each shader has a variant without water and one with it.
    using Programs = std::array<Program, 2>;

    Block upload(const world::Landblock& block);
    void take_picture(const Block& block);
    static void set_textures(Program& program);

    const world::Region& region_;
    UploadBudget& budget_;
    TerrainTextures textures_;
    Programs plain_;
    Programs blended_;
    Programs far_;
    Program from_above_;
    GlObject<GlKind::framebuffer> easel_;
    Sampler clamping_;
    UploadCache<world::Landblock, Block> blocks_;
};

} // namespace acdream::render
