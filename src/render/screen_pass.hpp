// Draws what is given on the screen and not in the world: the sky, and the masks of openings.
#pragma once

#include "program.hpp"

namespace acdream::render {

class ScreenPass {
public:
    ScreenPass();

    void begin_frame(const scene::Scene& scene, Size size);

    /// Confines drawing to the pixels of a layer. Returns false if it has none.
    [[nodiscard]] bool begin_layer(std::size_t layer) const;

    /// Fills whatever of the present layer nothing has been drawn on.
    void draw_sky(FrameCounts& counts);

    /// Hands the pixels where an opening of `layer` is in view to the next layer: their stencil
    /// value rises by one, and their depth is cleared.
    void cut_openings(std::size_t layer, FrameCounts& counts);

private:
    /// The triangles of one layer's openings.
    struct Range {
        std::size_t first = 0;
        std::size_t count = 0;
        visibility::ScreenRect bounds;
    };

    Program sky_{"sky.vert", "sky.frag"};
    Program mask_{"screen.vert", "mask.frag"};
    Geometry geometry_;
    std::vector<glm::vec3> vertices_;
    std::array<Range, visibility::layer_count> openings_{};
    glm::vec2 size_px_{0};
};

} // namespace acdream::render
