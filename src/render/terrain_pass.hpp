// Draws the land. Near landblocks blend their textures cell by cell. Far ones show a small picture
// of that, taken from above, on as few triangles as look the same.
#pragma once

#include "culler.hpp"
#include "frame_uniforms.hpp"
#include "style.hpp"
#include "terrain_mesh.hpp"

namespace acdream::render {

class TerrainPass {
public:
    /// The region and the budget must outlive this.
    TerrainPass(const world::Region& region, UploadBudget& budget, const Style& style);

    void restyle(const Style& style);

    /// Uploads what the scene needs. It uses the viewport, so call it before setting that.
    void begin_frame(const FrameUniforms& frame);

    void draw(const scene::Scene& scene, std::size_t layer, FrameCounts& counts, Culler* culler);

private:
    struct Block {
        TerrainMesh mesh;
        Texture picture;
    };

    struct Patch {
        const TerrainMesh& mesh;
        glm::vec3 corner{0}; ///< From that of the eye's landblock.
        glm::vec3 from_eye{0};
        Culler* culler = nullptr;
    };

    enum class Shader : std::uint8_t { plain, blended, far, from_above, water };

    Program& program_for(Shader shader, bool is_wet = false);
    Block upload(const world::Landblock& block);
    void take_picture(const Block& block);
    void draw_range(const Patch& patch, Program& program, VertexRange range, FrameCounts& counts);
    void draw_near(const Patch& patch, FrameCounts& counts);

    const world::Region& region_;
    UploadBudget& budget_;
    TerrainTextures textures_;
    std::map<std::pair<Shader, bool>, Program> programs_;
    bool has_clear_water_ = false;
    GlObject<GlKind::framebuffer> easel_;
    Sampler wrapping_;
    Sampler clamping_;
    UploadCache<world::Landblock, Block> blocks_;
    PooledVector<std::uint32_t> indices_;
};

} // namespace acdream::render
