// Draws the interface over the finished scene.
#pragma once

#include "program.hpp"

namespace acdream::render {

class OverlayPass {
public:
    OverlayPass();

    void draw(const scene::Overlay& overlay, Size size);

private:
    Program program_{"overlay.vert", "overlay.frag"};
    Geometry geometry_;
    Sampler sampler_;
    std::map<std::shared_ptr<const dat::Pixels>, Texture> atlases_;
};

} // namespace acdream::render
