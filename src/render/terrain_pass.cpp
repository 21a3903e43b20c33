#include "terrain_pass.hpp"

#include <numeric>

namespace acdream::render {
namespace {

/// From here on, a pixel of the picture is at most a few pixels of the screen.
constexpr float far_from_m = 180;
constexpr std::uint32_t picture_side = 128;

/// A level will do when its error is under this share of its distance: about a pixel.
constexpr float max_apparent_error = 0.0015F;

/// Taking the picture makes a landblock cost about as much as uploading this many bytes.
constexpr std::size_t block_cost_bytes = 1 << 20;

VertexRange coarsest_that_will_do(const TerrainMesh& mesh, float distance_m) {
    VertexRange chosen;
    for (const TerrainMesh::Level& level : mesh.levels) {
        chosen = level.error_m <= distance_m * max_apparent_error ? level.vertices : chosen;
    }
    return chosen;
}

} // namespace

TerrainPass::TerrainPass(const world::Region& region, UploadBudget& budget, const Style& style)
    : region_{region}, budget_{budget}, textures_{region} {
    restyle(style);
}

void TerrainPass::restyle(const Style& style) {
    programs_.clear();
    const auto add = [&](Shader shader, bool is_wet, std::string_view defines) {
        Program program{
            "terrain.vert", "terrain.frag",
            fmt::format("{}{}\n{}", is_wet ? "#define WET\n" : "", defines, style.defines())};
        program.use();
        program.set("picture", unit::picture);
        program.set("images", unit::terrain_images);
        program.set("mask_images", unit::terrain_masks);
        programs_.emplace(std::pair{shader, is_wet}, std::move(program));
    };
    for (const bool is_wet : {false, true}) {
        add(Shader::plain, is_wet, "#define PLAIN");
        add(Shader::blended, is_wet, "#define BLENDED");
        add(Shader::far, is_wet, "#define FAR");
    }
    add(Shader::from_above, false, "#define BLENDED\n#define FROM_ABOVE");
    has_clear_water_ = style.has_effects;
    if (has_clear_water_) {
        add(Shader::water, true, "#define BLENDED\n#define SURFACE");
    }
    wrapping_ = style.picture_sampler(GL_REPEAT);
    clamping_ = style.picture_sampler(GL_CLAMP_TO_EDGE);
    glBindSampler(unit::terrain_images, wrapping_.name());
}

Program& TerrainPass::program_for(Shader shader, bool is_wet) {
    return programs_.at({shader, is_wet});
}

void TerrainPass::take_picture(const Block& block) {
    glBindTexture(GL_TEXTURE_2D, block.picture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture_side, picture_side, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, nullptr);
    glBindFramebuffer(GL_FRAMEBUFFER, easel_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           block.picture.name(), 0);
    glViewport(0, 0, picture_side, picture_side);
    program_for(Shader::from_above).use();
    FrameCounts uncounted;
    block.mesh.geometry.draw(0, block.mesh.levels.front().vertices.count, uncounted);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glGenerateMipmap(GL_TEXTURE_2D);
}

TerrainPass::Block TerrainPass::upload(const world::Landblock& block) {
    Block made{make_terrain_mesh(block, region_, textures_), {}};
    take_picture(made);
    return made;
}

void TerrainPass::begin_frame(const FrameUniforms& frame) {
    blocks_.drop_unused();
    for (const scene::TerrainPatch& patch : frame.scene.terrain) {
        if (!blocks_.has(*patch.block) && budget_.allows(block_cost_bytes, patch.distance_m)) {
            blocks_.get(*patch.block,
                        [this](const world::Landblock& block) { return upload(block); });
        }
    }
    for (auto& [kind, program] : programs_) {
        frame.give_to(program);
    }
}

void TerrainPass::draw_range(const Patch& patch, Program& program, VertexRange range,
                             FrameCounts& counts) {
    const auto use_program = [&] {
        program.use();
        program.set("block_corner", patch.corner);
    };
    if (patch.culler == nullptr) {
        if (range.count > 0) {
            use_program();
            patch.mesh.geometry.draw(range.first, range.count, counts);
        }
        return;
    }
    indices_.resize(range.count);
    std::iota(indices_.begin(), indices_.end(), 0);
    patch.culler->turn_to(std::span{patch.mesh.positions}.subspan(range.first, range.count),
                          patch.from_eye);
    const std::span shown = patch.culler->sift(indices_, true);
    counts.triangles += static_cast<int>((range.count - shown.size()) / 3);
    if (!shown.empty()) {
        use_program();
        patch.mesh.geometry.draw_some(range.first, shown, counts);
    }
}

void TerrainPass::draw_near(const Patch& patch, FrameCounts& counts) {
    const auto& [plain, blended] = patch.mesh.cells;
    for (const bool is_wet : {false, true}) {
        draw_range(patch, program_for(Shader::plain, is_wet), plain[is_wet ? 1 : 0], counts);
        draw_range(patch, program_for(Shader::blended, is_wet), blended[is_wet ? 1 : 0], counts);
    }
    if (has_clear_water_) {
        // What has been drawn is the bed. The surface lies over that, and over whoever wades.
        glEnable(GL_BLEND);
        glDepthMask(GL_FALSE);
        draw_range(patch, program_for(Shader::water, true), plain[1], counts);
        draw_range(patch, program_for(Shader::water, true), blended[1], counts);
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
    }
}

void TerrainPass::draw(const scene::Scene& scene, std::size_t layer, FrameCounts& counts,
                       Culler* culler) {
    glBindSampler(unit::picture, clamping_.name());
    // From afar a centimetre is less than one step of depth, so floors would flicker without this.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0, 3);
    for (const scene::TerrainPatch& seen : scene.terrain) {
        const Block* block = blocks_.find(*seen.block);
        if (block == nullptr || !seen.layers[layer]) {
            continue;
        }
        const TerrainMesh& mesh = block->mesh;
        const Patch patch{mesh, offset(landblock_of(scene.eye.arm_end.cell), seen.block->id),
                          scene.corner_of(seen.block->id), culler};
        if (seen.distance_m > far_from_m) {
            glBindTexture(GL_TEXTURE_2D, block->picture.name());
            draw_range(patch, program_for(Shader::far, mesh.has_water),
                       coarsest_that_will_do(mesh, seen.distance_m), counts);
        } else {
            draw_near(patch, counts);
        }
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
}

} // namespace acdream::render
