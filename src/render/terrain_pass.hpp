// Draws the land. Near landblocks blend their textures cell by cell. Far ones show a small picture
// of that, taken from above, on as few triangles as look the same.
#pragma once

#include "frame_uniforms.hpp"
#include "style.hpp"
#include "terrain_inlays.hpp"

namespace acdream::render {

class TerrainPass {
public:
    /// The region and the budget must outlive this.
    TerrainPass(const world::Region& region, UploadBudget& budget, const Style& style);

    void restyle(const Style& style);

    /// Uploads what the scene needs. It uses the viewport, so call it before setting that.
    /// The frame must last until it has been drawn.
    void begin_frame(const FrameUniforms& frame);

    void draw(const scene::Scene& scene, std::size_t layer, FrameCounts& counts, Culler* culler);

private:
    struct Block {
        TerrainMesh mesh;
        Texture picture;
    };

    struct Patch {
        const world::Landblock& block;
        const TerrainMesh& mesh;
        glm::vec3 corner{0}; ///< From that of the eye's landblock.
        glm::vec3 from_eye{0};
        Culler* culler = nullptr;
    };

    enum class Shader : std::uint8_t { plain, blended, far, from_above, water };

    Block upload(const world::Landblock& block);
    void take_picture(const Block& block);
    Program& use(const Patch& patch, Shader shader, bool is_wet);
    void find_inlays(const Patch& patch, bool is_wet, std::span<const Culler::LargeTriangle> large);
    void draw_inlays(const Patch& patch, bool is_wet, FrameCounts& counts);
    void draw_culled(const Patch& patch, Shader shader, bool is_wet, VertexRange range,
                     FrameCounts& counts);
    void draw_range(const Patch& patch, Shader shader, bool is_wet, VertexRange range,
                    FrameCounts& counts);
    void rehearse(const Block& any, bool has_inlays);
    void draw_near(const Patch& patch, FrameCounts& counts);

    const world::Region& region_;
    UploadBudget& budget_;
    const FrameUniforms* frame_ = nullptr;
    TerrainTextures textures_;
    TerrainInlays inlays_{textures_};
    Geometry inlay_geometry_ = make_terrain_geometry();
    std::map<std::pair<Shader, bool>, Program> programs_;
    bool has_clear_water_ = false;
    bool is_rehearsed_ = false;
    GlObject<GlKind::framebuffer> easel_;
    Sampler wrapping_;
    Sampler clamping_;
    UploadCache<world::Landblock, Block> blocks_;
    PooledVector<std::uint32_t> indices_;
};

} // namespace acdream::render
