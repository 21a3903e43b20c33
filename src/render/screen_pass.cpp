#include "screen_pass.hpp"

#include "acdream/scene/builder.hpp"

namespace acdream::render {
namespace {

constexpr std::array<glm::vec3, 3> over_whole_screen{{{-1, -1, 1}, {3, -1, 1}, {-1, 3, 1}}};

/// An opening's edge and its frame's are rounded apart, which could leave a crack between them.
/// So masks are widened by this much of a pixel, and the depth test trims them back.
constexpr float widening_px = 0.25F;
constexpr std::size_t widening_copies = 4;

void add_opening(const visibility::Opening& opening, float near_m,
                 std::vector<glm::vec3>& vertices) {
    const std::span<const glm::vec2> corners = opening.region.corners();
    for (std::size_t i = 2; i < corners.size(); ++i) {
        for (const glm::vec2 corner : {corners[0], corners[i - 1], corners[i]}) {
            const float inverse_depth = glm::dot(opening.inverse_depth, glm::vec3{corner, 1});
            vertices.emplace_back(corner, screen_depth(inverse_depth, near_m));
        }
    }
}

} // namespace

ScreenPass::ScreenPass() : geometry_{sizeof(glm::vec3), {{3}}} {}

void ScreenPass::begin_frame(const scene::Scene& scene, Size size) {
    size_px_ = {size.width, size.height};
    vertices_.assign(over_whole_screen.begin(), over_whole_screen.end());
    for (std::size_t layer = 0; layer < openings_.size(); ++layer) {
        Range& range = openings_[layer] = {vertices_.size()};
        for (const visibility::Opening& opening : scene.visibility.openings) {
            if (opening.layer == layer) {
                add_opening(opening, scene.eye.lens.near_m, vertices_);
                range.bounds.include(opening.region.bounds);
            }
        }
        range.count = vertices_.size() - range.first;
    }
    geometry_.set_vertices(vertices_, GL_STREAM_DRAW);

    const visibility::Projection projection{scene::viewpoint_of(scene.eye)};
    const glm::vec3 ahead = projection.ray({0, 0});
    sky_.begin_frame(scene);
    sky_.set("screen_to_ray",
             glm::mat3{projection.ray({1, 0}) - ahead, projection.ray({0, 1}) - ahead, ahead});
    sky_.set("zenith_colour", scene.daylight.zenith_colour);
}

bool ScreenPass::begin_layer(std::size_t layer) const {
    const visibility::ScreenRect bounds =
        layer == 0 ? visibility::whole_screen().bounds : openings_[layer - 1].bounds;
    if (bounds.is_empty()) {
        return false;
    }
    // The stencil is exact. The scissor rectangle only saves testing the rest of the screen.
    const glm::ivec2 low = (bounds.low + 1.0F) / 2.0F * size_px_ - 1.0F;
    const glm::ivec2 high = (bounds.high + 1.0F) / 2.0F * size_px_ + 2.0F;
    glScissor(low.x, low.y, high.x - low.x, high.y - low.y);
    glStencilFunc(GL_EQUAL, static_cast<GLint>(layer), 0xFF);
    return true;
}

void ScreenPass::draw_sky(FrameCounts& counts) {
    sky_.use();
    glEnable(GL_DEPTH_CLAMP);
    geometry_.draw(0, over_whole_screen.size(), counts);
    glDisable(GL_DEPTH_CLAMP);
}

void ScreenPass::cut_openings(std::size_t layer, FrameCounts& counts) {
    const Range& range = openings_[layer];
    if (range.count == 0) {
        return;
    }
    mask_.use();
    mask_.set("pixel_shift", 2 * widening_px / size_px_);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glEnable(GL_DEPTH_CLAMP); // An opening nearer than the near plane still counts.

    // Set back a little, so that a wall in the opening's own plane keeps its pixels.
    glEnable(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(1, 2);
    glDepthMask(GL_FALSE);
    glStencilFunc(GL_EQUAL, static_cast<GLint>(layer), 0xFF);
    glStencilOp(GL_KEEP, GL_KEEP, GL_INCR);
    glStencilMask(0xFF);
    mask_.set("at_far_plane", 0);
    geometry_.draw(range.first, range.count, counts, widening_copies);
    glStencilMask(0);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glDepthMask(GL_TRUE);
    glDisable(GL_POLYGON_OFFSET_FILL);

    glDepthFunc(GL_ALWAYS);
    glStencilFunc(GL_EQUAL, static_cast<GLint>(layer + 1), 0xFF);
    mask_.set("at_far_plane", 1);
    geometry_.draw(range.first, range.count, counts, widening_copies);
    glDepthFunc(GL_LEQUAL);

    glDisable(GL_DEPTH_CLAMP);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

} // namespace acdream::render
