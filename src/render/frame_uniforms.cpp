#include "frame_uniforms.hpp"

#include "shadow_map.hpp"
#include "units.hpp"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace acdream::render {
namespace {

constexpr double wave_period_s = 60;

glm::mat4 view_projection_of(const camera::Eye& eye) {
    return glm::perspective(eye.lens.fov_y_rad, eye.lens.aspect, eye.lens.near_m, far_plane_m) *
           glm::lookAt(glm::vec3{0}, eye.forward, eye.up);
}

} // namespace

FrameUniforms::FrameUniforms(const scene::Scene& drawn, float brightness)
    : scene{drawn}, brightness_{brightness}, view_projection_{view_projection_of(drawn.eye)},
      sun_projection_{sun_projection(drawn)} {
    for (std::size_t i = 0; i < std::min(scene.street_lights.size(), street_lamps_.size()); ++i) {
        street_lamps_[i] = moving_lamp(scene.street_lights[i]);
    }
}

glm::vec3 FrameUniforms::land_light_on(glm::vec3 normal) const {
    const scene::Daylight& daylight = scene.daylight;
    const float sunshine = std::max(glm::dot(normal, daylight.to_sun), 0.0F);
    return glm::min(brightness_ * daylight.land_ambient + daylight.sun_colour * sunshine, 1.0F);
}

void FrameUniforms::give_to(Program& program) const {
    const scene::Daylight& daylight = scene.daylight;
    program.use();
    program.set("view_projection", view_projection_);
    program.set("to_sun", daylight.to_sun);
    program.set("sun_colour", daylight.sun_colour);
    program.set("fog_colour", daylight.fog_colour);
    program.set("fog_range", glm::vec2{daylight.fog_start_m, daylight.fog_end_m});
    program.set("phase",
                2 * pi * static_cast<float>(std::fmod(scene.game_time_s / wave_period_s, 1)));
    program.set("eye", scene.eye.position);
    program.set("player_light", moving_lamp(scene.player_light));

    program.set("ambient", brightness_ * daylight.ambient);
    program.set("land_ambient", brightness_ * daylight.land_ambient);
    program.set("indoor_ambient", brightness_ * scene.indoor_ambient);
    program.set("dungeon_ambient",
                brightness_ * scene.dungeon_ambient.value_or(scene.indoor_ambient));

    program.set("shadows", unit::shadows);
    program.set("sun_projection", sun_projection_);
    program.set("has_shadows", scene.shadow_casters.empty() ? 0 : 1);
    program.set("street_lamps", street_lamps_);
    program.set("street_lamp_count",
                static_cast<int>(std::min(scene.street_lights.size(), street_lamps_.size())));
}

} // namespace acdream::render
