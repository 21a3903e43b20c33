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

/// From afar a centimetre is less than one step of depth, so floors would flicker without this.
void set_back_as_cells() {
    glPolygonOffset(0, 3);
}

/// They lie a fiftieth of a pixel in front, so that the whole cells are not shaded behind them.
void set_back_as_inlays() {
    glPolygonOffset(-0.02F, 2);
}

VertexRange coarsest_that_will_do(const TerrainMesh& mesh, float distance_m) {
    VertexRange chosen;
    for (const TerrainMesh::Level& level : mesh.levels) {
        chosen = level.error_m <= distance_m * max_apparent_error ? level.vertices : chosen;
    }
    return chosen;
}

} // namespace

TerrainPass::TerrainPass(const world::Region& region, UploadBudget& budget, const Style& style)
    : region_{region}, budget_{budget}, textures_{region, style.is_software} {
    restyle(style);
}

void TerrainPass::restyle(const Style& style) {
    programs_.clear();
    is_rehearsed_ = false;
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

void TerrainPass::take_picture(const Block& block) {
    glBindTexture(GL_TEXTURE_2D, block.picture.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, picture_side, picture_side, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, nullptr);
    glBindFramebuffer(GL_FRAMEBUFFER, easel_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           block.picture.name(), 0);
    glViewport(0, 0, picture_side, picture_side);
    programs_.at({Shader::from_above, false}).use();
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
    frame_ = &frame;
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

Program& TerrainPass::use(const Patch& patch, Shader shader, bool is_wet) {
    Program& program = programs_.at({shader, is_wet});
    program.use();
    program.set("block_corner", patch.corner);
    return program;
}

void TerrainPass::find_inlays(const Patch& patch, bool is_wet,
                              std::span<const Culler::LargeTriangle> large) {
    constexpr float max_covered_share = 0.5F;
    inlays_.clear();
    for (const Culler::LargeTriangle& each : large) {
        if (each.covered_share > max_covered_share) {
            continue;
        }
        const std::size_t number = each.corners.front() / 3;
        const TerrainCell& cell = patch.mesh.blended_cells[is_wet ? 1 : 0][number / 2];
        const std::array points = patch.block.terrain.triangles(cell.place)[number % 2];
        TerrainInlays::Triangle half_cell;
        for (std::size_t corner = 0; corner < points.size(); ++corner) {
            half_cell[corner] = vertex_of(patch.block, cell, points[corner]);
            half_cell[corner].normal = frame_->land_light_on(half_cell[corner].normal);
        }
        inlays_.add_inlays_of(half_cell, patch.from_eye, *patch.culler);
    }
}

void TerrainPass::draw_inlays(const Patch& patch, bool is_wet, FrameCounts& counts) {
    set_back_as_inlays();
    for (const auto& [shader, vertices] : {std::pair{Shader::plain, inlays_.plain()},
                                           std::pair{Shader::blended, inlays_.blended()}}) {
        if (vertices.empty()) {
            continue;
        }
        Program& program = use(patch, shader, is_wet);
        program.set("is_inlay", 1);
        inlay_geometry_.set_vertices(vertices, GL_STREAM_DRAW);
        inlay_geometry_.draw(0, vertices.size(), counts);
        counts.triangles -= static_cast<int>(vertices.size() / 3); // They are not the scene's.
        program.set("is_inlay", 0);
    }
    set_back_as_cells();
}

void TerrainPass::draw_culled(const Patch& patch, Shader shader, bool is_wet, VertexRange range,
                              FrameCounts& counts) {
    indices_.resize(range.count);
    std::iota(indices_.begin(), indices_.end(), 0);
    patch.culler->turn_to(std::span{patch.mesh.positions}.subspan(range.first, range.count),
                          patch.from_eye);
    const Culler::Sifted sifted = patch.culler->sift(indices_, true);
    indices_.assign(sifted.corners.begin(), sifted.corners.end());
    for (const Culler::LargeTriangle& triangle : sifted.large) {
        indices_.insert(indices_.end(), triangle.corners.begin(), triangle.corners.end());
    }
    counts.triangles += static_cast<int>((range.count - indices_.size()) / 3);
    if (indices_.empty()) {
        return;
    }
    if (shader == Shader::blended) {
        find_inlays(patch, is_wet, sifted.large);
        draw_inlays(patch, is_wet, counts);
    }
    use(patch, shader, is_wet);
    patch.mesh.geometry.draw_some(range.first, indices_, counts);
}

void TerrainPass::draw_range(const Patch& patch, Shader shader, bool is_wet, VertexRange range,
                             FrameCounts& counts) {
    if (patch.culler != nullptr) {
        draw_culled(patch, shader, is_wet, range, counts);
    } else if (range.count > 0) {
        use(patch, shader, is_wet);
        patch.mesh.geometry.draw(range.first, range.count, counts);
    }
}

void TerrainPass::draw_near(const Patch& patch, FrameCounts& counts) {
    const auto& [plain, blended] = patch.mesh.cells;
    for (const bool is_wet : {false, true}) {
        draw_range(patch, Shader::plain, is_wet, plain[is_wet ? 1 : 0], counts);
        draw_range(patch, Shader::blended, is_wet, blended[is_wet ? 1 : 0], counts);
    }
    if (has_clear_water_) {
        // What has been drawn is the bed. The surface lies over that, and over whoever wades.
        glEnable(GL_BLEND);
        glDepthMask(GL_FALSE);
        draw_range(patch, Shader::water, true, plain[1], counts);
        draw_range(patch, Shader::water, true, blended[1], counts);
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
    }
}

/// As MeshPass::rehearse.
void TerrainPass::rehearse(const Block& any, bool has_inlays) {
    constexpr std::array<std::uint32_t, 3> empty_triangle{};
    FrameCounts uncounted;
    glBindTexture(GL_TEXTURE_2D, any.picture.name());
    for (const Shader shader : {Shader::plain, Shader::blended, Shader::far}) {
        for (const bool is_wet : {false, true}) {
            programs_.at({shader, is_wet}).use();
            if (has_inlays && shader != Shader::far) {
                set_back_as_inlays();
                any.mesh.geometry.draw_some(0, empty_triangle, uncounted);
            }
            set_back_as_cells();
            any.mesh.geometry.draw_some(0, empty_triangle, uncounted);
        }
    }
}

void TerrainPass::draw(const scene::Scene& scene, std::size_t layer, FrameCounts& counts,
                       Culler* culler) {
    glBindSampler(unit::picture, clamping_.name());
    glEnable(GL_POLYGON_OFFSET_FILL);
    set_back_as_cells();
    for (const scene::TerrainPatch& seen : scene.terrain) {
        const Block* block = blocks_.find(*seen.block);
        if (block == nullptr || !seen.layers[layer]) {
            continue;
        }
        if (!std::exchange(is_rehearsed_, true)) {
            rehearse(*block, culler != nullptr);
        }
        const TerrainMesh& mesh = block->mesh;
        const Patch patch{*seen.block, mesh,
                          offset(landblock_of(scene.eye.arm_end.cell), seen.block->id),
                          scene.corner_of(seen.block->id), culler};
        if (seen.distance_m > far_from_m) {
            glBindTexture(GL_TEXTURE_2D, block->picture.name());
            draw_range(patch, Shader::far, mesh.has_water,
                       coarsest_that_will_do(mesh, seen.distance_m), counts);
        } else {
            draw_near(patch, counts);
        }
    }
    glDisable(GL_POLYGON_OFFSET_FILL);
}

} // namespace acdream::render
