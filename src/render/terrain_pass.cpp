#include "terrain_pass.hpp"

#include <cmath>

namespace acdream::render {
namespace {

/// From here on, a pixel of the picture is at most a few pixels of the screen.
constexpr float far_from_m = 180;
constexpr std::uint32_t picture_side = 128;

/// A level will do when its error is under this share of its distance: about a pixel.
constexpr float max_apparent_error = 0.0015F;

/// Taking the picture makes a landblock cost about as much as uploading this many bytes.
constexpr std::size_t block_cost_bytes = 1 << 20;

constexpr double wave_period_s = 60;

Program make_program(std::string_view kind, std::string_view variant) {
    return {"terrain.vert", "terrain.frag", fmt::format("#define {}\n#define {}", kind, variant)};
}

std::array<Program, 2> dry_and_wet(std::string_view kind) {
    return {make_program(kind, "DRY"), make_program(kind, "WET")};
}

VertexRange coarsest_that_will_do(const TerrainMesh& mesh, float distance_m) {
    VertexRange chosen;
    for (const TerrainMesh::Level& level : mesh.levels) {
        chosen = level.error_m <= distance_m * max_apparent_error ? level.vertices : chosen;
    }
    return chosen;
}

} // namespace

TerrainPass::TerrainPass(const world::Region& region, UploadBudget& budget)
    : region_{region}, budget_{budget}, textures_{region}, plain_{dry_and_wet("PLAIN")},
      blended_{dry_and_wet("BLENDED")}, far_{dry_and_wet("FAR")},
      from_above_{make_program("BLENDED", "FROM_ABOVE")},
      clamping_{make_sampler(GL_CLAMP_TO_EDGE, GL_LINEAR_MIPMAP_LINEAR)} {
    set_textures(from_above_);
    for (Programs* programs : {&plain_, &blended_, &far_}) {
        for (Program& program : *programs) {
            set_textures(program);
        }
    }
}

void TerrainPass::set_textures(Program& program) {
    program.use();
    program.set("picture", picture_unit);
    program.set("images", images_unit);
    program.set("mask_images", masks_unit);
}

void TerrainPass::take_picture(const Block& block) {
    glBindTexture(GL_TEXTURE_2D, block.picture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture_side, picture_side, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, nullptr);
    glBindFramebuffer(GL_FRAMEBUFFER, easel_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           block.picture.name(), 0);
    glViewport(0, 0, picture_side, picture_side);
    from_above_.use();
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

void TerrainPass::begin_frame(const scene::Scene& scene) {
    blocks_.drop_unused();
    for (const scene::TerrainPatch& patch : scene.terrain) {
        if (!blocks_.has(*patch.block) && budget_.allows(block_cost_bytes, patch.distance_m)) {
            blocks_.get(*patch.block,
                        [this](const world::Landblock& block) { return upload(block); });
        }
    }
    const double waves = std::fmod(scene.game_time_s / wave_period_s, 1);
    for (Programs* programs : {&plain_, &blended_, &far_}) {
        for (Program& program : *programs) {
            program.begin_frame(scene);
            program.set("eye", scene.eye.position);
            program.set("land_ambient", scene.daylight.land_ambient);
            program.set("phase", 2 * pi * static_cast<float>(waves));
        }
    }
}

void TerrainPass::draw(const scene::Scene& scene, std::size_t layer, FrameCounts& counts) {
    glBindSampler(picture_unit, clamping_.name());
    // From afar a centimetre is less than one step of depth, so floors would flicker without this.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(0, 3);
    for (const scene::TerrainPatch& patch : scene.terrain) {
        const Block* block = blocks_.find(*patch.block);
        if (block == nullptr || !patch.layers[layer]) {
            continue;
        }
        const TerrainMesh& mesh = block->mesh;
        const auto draw_with = [&](Program& program, VertexRange vertices) {
            if (vertices.count > 0) {
                program.use();
                program.set("block_corner",
                            offset(landblock_of(scene.eye.arm_end.cell), patch.block->id));
                mesh.geometry.draw(vertices.first, vertices.count, counts);
            }
        };
        if (patch.distance_m > far_from_m) {
            glBindTexture(GL_TEXTURE_2D, block->picture.name());
            draw_with(far_[mesh.has_water ? 1 : 0], coarsest_that_will_do(mesh, patch.distance_m));
            continue;
        }
        for (std::size_t wet = 0; wet < 2; ++wet) {
            draw_with(plain_[wet], mesh.cells[0][wet]);
            draw_with(blended_[wet], mesh.cells[1][wet]);
        }
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
}

} // namespace acdream::render
