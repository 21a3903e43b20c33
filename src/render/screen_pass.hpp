// Draws what is given on the screen and not in the world: the sky, and the masks of openings.
#pragma once

#include "culler.hpp"
#include "frame_uniforms.hpp"

namespace acdream::render {

void scissor_to(const PixelRect& rect);

class ScreenPass {
public:
    ScreenPass();

    void begin_frame(const FrameUniforms& frame, Size size);

    /// Fills whatever of the present layer nothing has been drawn on.
    void draw_sky(FrameCounts& counts);

    /// Hands the pixels where an opening of `layer` is in view to the next layer: their stencil
    /// value rises by one, and their depth is cleared. Returns a rectangle round them.
    PixelRect cut_openings(std::size_t layer, FrameCounts& counts, Culler* culler);

private:
    PixelRect gather_openings(std::size_t layer, Culler* culler);

    const scene::Scene* scene_ = nullptr;
    Program sky_{"sky.vert", "sky.frag"};
    Program mask_{"screen.vert", "mask.frag"};
    Geometry whole_screen_;
    Geometry openings_;
    std::vector<glm::vec3> vertices_;
    glm::vec2 size_px_{0};
};

} // namespace acdream::render
