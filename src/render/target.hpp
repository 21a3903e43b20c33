// Where the world is drawn: in the window, or first in a picture that is smaller or has samples.
#pragma once

#include "gl_objects.hpp"

namespace acdream::render {

class Target {
public:
    /// The size of the world's picture. With samples it is always the window's.
    static Size size_for(Size window, float scale, int samples);

    /// Binds it and sets the viewport.
    void begin(Size window, Size own, int samples);

    /// Puts the picture in the window, and binds that.
    void end() const;

private:
    struct Buffers {
        Buffers(Size size, int samples);

        GlObject<GlKind::framebuffer> frame;
        GlObject<GlKind::renderbuffer> colour;
        GlObject<GlKind::renderbuffer> depth_and_stencil;
    };

    Size window_;
    Size own_;
    int samples_ = 0;
    std::optional<Buffers> drawn_;
    std::optional<Buffers> resolved_; ///< Samples can be merged only into their own format.
};

} // namespace acdream::render
