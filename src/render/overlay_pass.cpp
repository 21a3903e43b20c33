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

void OverlayPass::set_state(Size size) {
    glViewport(0, 0, size.width, size.height);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_STENCIL_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    program_.use();
    program_.set("screen_size", glm::vec2{size.width, size.height});
    glBindSampler(0, sampler_.name());
}

void OverlayPass::draw(const scene::Overlay& overlay, Size size,
                       const DrawPortrait& draw_portrait) {
    if (overlay.vertices.empty()) {
        return;
    }
    std::erase_if(atlases_, [](const auto& atlas) { return atlas.first.use_count() == 1; });
    set_state(size);
    geometry_.set_vertices(overlay.vertices, GL_STREAM_DRAW);
    FrameCounts uncounted;
    glEnable(GL_SCISSOR_TEST);
    std::size_t first = 0;
    for (const scene::OverlayRun& run : overlay.runs) {
        const glm::ivec2 extent{glm::max(run.bottom_right - run.top_left, 0.0F)};
        const glm::ivec2 corner{run.top_left.x, size.height - static_cast<int>(run.bottom_right.y)};
        glScissor(corner.x, corner.y, extent.x, extent.y);
        if (run.portrait) {
            glViewport(corner.x, corner.y, extent.x, extent.y);
            draw_portrait(*run.portrait, {extent.x, extent.y});
            set_state(size);
            continue;
        }
        const std::shared_ptr<const dat::Pixels>& image = run.image ? run.image : overlay.atlas;
        if (!atlases_.contains(image)) {
            atlases_.emplace(image, make_texture(*image));
        }
        glBindTexture(GL_TEXTURE_2D, atlases_.at(image).name());
        geometry_.draw(first, run.vertex_count, uncounted);
        first += run.vertex_count;
    }
    glDisable(GL_SCISSOR_TEST);
}

} // namespace acdream::render
