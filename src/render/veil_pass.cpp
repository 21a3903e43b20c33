#include "veil_pass.hpp"

namespace acdream::render {
namespace {

/// It is only ever seen blurred, and a small one is quick to copy.
constexpr Size kept_size{320, 180};

} // namespace

VeilPass::VeilPass()
    : geometry_{sizeof(glm::vec3), {{3}}}, sampler_{make_sampler(GL_CLAMP_TO_EDGE, GL_LINEAR)} {
    geometry_.set_vertices(std::vector<glm::vec3>{{-1, -1, 0}, {3, -1, 0}, {-1, 3, 0}},
                           GL_STATIC_DRAW);
    glBindTexture(GL_TEXTURE_2D, picture_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, kept_size.width, kept_size.height, 0, GL_RGBA,
                 GL_UNSIGNED_BYTE, nullptr);
}

void VeilPass::keep_picture(Size size) {
    GLint screen = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &screen);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, target_.name());
    glFramebufferTexture2D(GL_DRAW_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                           picture_.name(), 0);
    glBlitFramebuffer(0, 0, size.width, size.height, 0, 0, kept_size.width, kept_size.height,
                      GL_COLOR_BUFFER_BIT, GL_LINEAR);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, static_cast<GLuint>(screen));
}

void VeilPass::draw(const Veil& veil) {
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_STENCIL_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    program_.use();
    program_.set("veil", glm::vec3{veil.opacity, veil.zoom, veil.glow});
    glBindTexture(GL_TEXTURE_2D, picture_.name());
    glBindSampler(0, sampler_.name());
    FrameCounts uncounted;
    geometry_.draw(0, 3, uncounted);
}

} // namespace acdream::render
