#include "screen_pass.hpp"

#include "acdream/scene/builder.hpp"

namespace acdream::render {
namespace {

constexpr std::array<glm::vec3, 3> over_whole_screen{{{-1, -1, 1}, {3, -1, 1}, {-1, 3, 1}}};

/// An opening's edge and its frame's are rounded apart, which could leave a crack between them.
/// So masks are widened by this much of a pixel, and the depth test trims them back.
constexpr float widening_px = 0.25F;
constexpr std::size_t widening_copies = 4;

constexpr std::size_t usual_max_vertices = 4096;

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

void scissor_to(const PixelRect& rect) {
    const glm::ivec2 size = glm::max(rect.high - rect.low, 0);
    glScissor(rect.low.x, rect.low.y, size.x, size.y);
}

ScreenPass::ScreenPass()
    : whole_screen_{sizeof(glm::vec3), {{3}}}, openings_{sizeof(glm::vec3), {{3}}} {
    vertices_.assign(over_whole_screen.begin(), over_whole_screen.end());
    whole_screen_.set_vertices(vertices_, GL_STATIC_DRAW);
    vertices_.reserve(usual_max_vertices);
}

void ScreenPass::begin_frame(const FrameUniforms& frame, Size size) {
    const scene::Scene& scene = frame.scene;
    scene_ = &scene;
    size_px_ = {size.width, size.height};
    const visibility::Projection projection{scene::viewpoint_of(scene.eye)};
    const glm::vec3 ahead = projection.ray({0, 0});
    frame.give_to(sky_);
    sky_.set("screen_to_ray",
             glm::mat3{projection.ray({1, 0}) - ahead, projection.ray({0, 1}) - ahead, ahead});
    sky_.set("zenith_colour", scene.daylight.zenith_colour);
}

void ScreenPass::draw_sky(FrameCounts& counts) {
    sky_.use();
    glEnable(GL_DEPTH_CLAMP);
    whole_screen_.draw(0, over_whole_screen.size(), counts);
    glDisable(GL_DEPTH_CLAMP);
}

PixelRect ScreenPass::gather_openings(std::size_t layer, Culler* culler) {
    vertices_.clear();
    PixelRect bounds;
    for (const visibility::Opening& opening : scene_->visibility.openings) {
        if (opening.layer == layer && (culler == nullptr || culler->open(opening))) {
            add_opening(opening, scene_->eye.lens.near_m, vertices_);
            const visibility::ScreenRect& own = opening.region.bounds;
            bounds.include({(own.low + 1.0F) / 2.0F * size_px_ - 1.0F,
                            (own.high + 1.0F) / 2.0F * size_px_ + 2.0F});
        }
    }
    if (culler == nullptr) {
        return bounds;
    }
    culler->depths().begin_next_layer();
    return culler->depths().bounds();
}

PixelRect ScreenPass::cut_openings(std::size_t layer, FrameCounts& counts, Culler* culler) {
    const PixelRect bounds = gather_openings(layer, culler);
    if (vertices_.empty()) {
        return {};
    }
    openings_.set_vertices(vertices_, GL_STREAM_DRAW);
    scissor_to(bounds);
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
    openings_.draw(0, vertices_.size(), counts, widening_copies);
    glStencilMask(0);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    glDepthMask(GL_TRUE);
    glDisable(GL_POLYGON_OFFSET_FILL);

    glDepthFunc(GL_ALWAYS);
    glStencilFunc(GL_EQUAL, static_cast<GLint>(layer + 1), 0xFF);
    mask_.set("at_far_plane", 1);
    openings_.draw(0, vertices_.size(), counts, widening_copies);
    glDepthFunc(GL_LEQUAL);

    glDisable(GL_DEPTH_CLAMP);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    return bounds;
}

} // namespace acdream::render
