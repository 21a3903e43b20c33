#include "shadow_map.hpp"

#include "units.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace acdream::render {
namespace {

constexpr GLsizei shadow_map_side = 4096;
constexpr float shadow_depth_m = 200; ///< To either side of the eye, along the sun's rays.

} // namespace

glm::mat4 sun_projection(const scene::Scene& scene) {
    constexpr double texel_m = 2.0 * scene::shadow_reach_m / shadow_map_side;
    const glm::vec3 to_sun = scene.daylight.to_sun;
    const glm::mat3 axes = glm::lookAt(to_sun, glm::vec3{0}, up_square_to(to_sun));

    // The map moves by whole texels, or the edges of shadows would crawl as the eye moves.
    const glm::dvec2 eye = glm::dmat3{axes} * glm::dvec3{scene.eye.position};
    const glm::vec2 shift = eye - glm::floor(eye / texel_m) * texel_m;
    const glm::vec3 scale{glm::vec2{1 / scene::shadow_reach_m}, -1 / shadow_depth_m};
    return glm::translate(glm::scale(glm::mat4{1}, scale), {shift, 0}) * glm::mat4{axes};
}

ShadowMap::ShadowMap() {
    glActiveTexture(GL_TEXTURE0 + unit::shadows);
    glBindTexture(GL_TEXTURE_2D, depths_.name());
    glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT24, shadow_map_side, shadow_map_side, 0,
                 GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    glActiveTexture(GL_TEXTURE0);

    glBindFramebuffer(GL_FRAMEBUFFER, frame_.name());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depths_.name(), 0);
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

void ShadowMap::begin() const {
    glBindFramebuffer(GL_FRAMEBUFFER, frame_.name());
    glViewport(0, 0, shadow_map_side, shadow_map_side);
    glClear(GL_DEPTH_BUFFER_BIT);
}

} // namespace acdream::render
