// Draws what is given on the screen and not in the world: the sky, and the masks of openings.
#pragma once

#include "program.hpp"

namespace acdream::render {

class ScreenPass {
public:
    ScreenPass();

    void begin_frame(const scene::Scene& scene, Size size);

    /// Fills whatever of the present layer nothing has been drawn on.
    void draw_sky(FrameCounts& counts);

    /// Hands the pixels where an opening of `layer` is in view to the next layer: their stencil
    /// value rises by one, and their depth is cleared.
    void cut_openings(std::size_t layer, FrameCounts& counts);

private:
    struct Range {
        std::size_t first = 0;
        std::size_t count = 0;
    };

    void draw_widened(Range range, FrameCounts& counts);

    Program sky_{"screen.vert", "sky.frag"};
    Program mask_{"screen.vert", "mask.frag"};
    Geometry geometry_;
    std::vector<glm::vec3> vertices_;
    std::array<Range, visibility::layer_count> openings_{};
    glm::vec2 pixel_{0}; ///< Its size on the screen.
};

} // namespace acdream::render
