#include "overlay_pass.hpp"

#include <cstddef>

namespace acdream::render {

using scene::OverlayVertex;

OverlayPass::OverlayPass()
    : geometry_{sizeof(OverlayVertex),
                {{2, offsetof(OverlayVertex, position)},
                 {2, offsetof(OverlayVertex, uv)},
                 {4, offsetof(OverlayVertex, rgba), GL_UNSIGNED_BYTE}}},
      sampler_{make_sampler(GL_CLAMP_TO_EDGE, GL_LINEAR)} {}

void OverlayPass::draw(const scene::Overlay& overlay, Size size) {
    if (overlay.vertices.empty()) {
        return;
    }
    if (overlay.atlas != atlas_source_) {
        atlas_source_ = overlay.atlas;
        atlas_ = make_texture(*atlas_source_);
    }
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_STENCIL_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);

    program_.use();
    program_.set("screen_size", glm::vec2{size.width, size.height});
    glBindTexture(GL_TEXTURE_2D, atlas_.name());
    glBindSampler(0, sampler_.name());
    geometry_.set_vertices(overlay.vertices, GL_STREAM_DRAW);
    FrameCounts uncounted;
    geometry_.draw(0, overlay.vertices.size(), uncounted);
}

} // namespace acdream::render
