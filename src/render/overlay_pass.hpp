// Draws the interface over the finished scene.
#pragma once

#include "program.hpp"

#include <functional>

namespace acdream::render {

class OverlayPass {
public:
    OverlayPass();

    /// Draws a scene into the viewport, which is of that size.
    using DrawPortrait = std::function<void(const scene::Scene& scene, Size size)>;

    void draw(const scene::Overlay& overlay, Size size, const DrawPortrait& draw_portrait);

private:
    void set_state(Size size);

    Program program_{"overlay.vert", "overlay.frag"};
    Geometry geometry_;
    Sampler sampler_;
    std::map<std::shared_ptr<const dat::Pixels>, Texture> atlases_;
};

} // namespace acdream::render
