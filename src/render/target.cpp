#include "target.hpp"

#include <algorithm>

namespace acdream::render {
namespace {

bool is_same(Size a, Size b) {
    return a.width == b.width && a.height == b.height;
}

void copy_picture(GLuint from, Size from_size, GLuint to, Size to_size) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, from_size.width, from_size.height, 0, 0, to_size.width, to_size.height,
                      GL_COLOR_BUFFER_BIT, is_same(from_size, to_size) ? GL_NEAREST : GL_LINEAR);
}

} // namespace

Target::Buffers::Buffers(Size size, int samples) {
    glBindFramebuffer(GL_FRAMEBUFFER, frame.name());
    const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.width, size.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    attach(colour.name(), GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_and_stencil.name(), GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw GraphicsError{fmt::format("the graphics driver has no room for a picture of {}x{} "
                                        "with {} samples; try --quality medium",
                                        size.width, size.height, samples)};
    }
}

Size Target::size_for(Size window, float scale, int samples) {
    const auto scaled = [share = samples > 0 ? 1 : std::min(scale, 1.0F)](int side) {
        return std::max(1, static_cast<int>(std::lround(share * static_cast<float>(side))));
    };
    return {scaled(window.width), scaled(window.height)};
}

void Target::begin(Size window, Size own, int samples) {
    if (!is_same(own, own_) || !is_same(window, window_) || samples != samples_) {
        own_ = {}; // In case the driver refuses.
        drawn_.reset();
        resolved_.reset();
        if (samples > 0) {
            resolved_.emplace(own, 0);
        }
        if (samples > 0 || !is_same(own, window)) {
            drawn_.emplace(own, samples);
        }
    }
    window_ = window;
    own_ = own;
    samples_ = samples;
    glBindFramebuffer(GL_FRAMEBUFFER, drawn_ ? drawn_->frame.name() : 0);
    glViewport(0, 0, own.width, own.height);
}

void Target::end() const {
    if (!drawn_) {
        return;
    }
    if (resolved_) {
        copy_picture(drawn_->frame.name(), own_, resolved_->frame.name(), own_);
    }
    copy_picture((resolved_ ? *resolved_ : *drawn_).frame.name(), own_, 0, window_);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, window_.width, window_.height);
}

} // namespace acdream::render
