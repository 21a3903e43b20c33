// What every shader is told of a frame: see common.glsl and effects.glsl.
#pragma once

#include "lamps.hpp"
#include "program.hpp"

namespace acdream::render {

class FrameUniforms {
public:
    FrameUniforms(const scene::Scene& drawn, float brightness);

    /// Uses the program, and sets them in it.
    void give_to(Program& program) const;

    /// As terrain.vert works it out, with no effects.
    [[nodiscard]] glm::vec3 land_light_on(glm::vec3 normal) const;

    const scene::Scene& scene;

private:
    float brightness_;
    glm::mat4 view_projection_;
    glm::mat4 sun_projection_;
    std::array<Lamp, scene::max_street_lights> street_lamps_{};
};

} // namespace acdream::render
