// Keeps a small copy of the picture, and draws it over a later one.
#pragma once

#include "program.hpp"

namespace acdream::render {

class VeilPass {
public:
    VeilPass();

    void keep_picture(Size size);
    void draw(const Veil& veil);

private:
    Program program_{"veil.vert", "veil.frag"};
    Geometry geometry_;
    Sampler sampler_;
    Texture picture_;
    GlObject<GlKind::framebuffer> target_;
};

} // namespace acdream::render
