#include "demo/portal.hpp"

#include "demo/embers.hpp"
#include "demo/motions.hpp"
#include "demo/sounds/sounds.hpp"

#include "acdream/demogen/kit/painting.hpp"
#include "acdream/demogen/kit/rig.hpp"

#include <cmath>

namespace acdream::demogen {
namespace {

constexpr float portal_radius_m = 1.5F;
constexpr float portal_centre_m = 1.55F;
constexpr std::uint32_t portal_light = 0xB080FF;

/// How much of a spiral arm is at a point, from 0 to 1.
float spiral(glm::vec2 uv, float arms, float twist) {
    const glm::vec2 from_centre = 2.0F * uv - 1.0F;
    const float angle_rad =
        arms * std::atan2(from_centre.y, from_centre.x) + twist * glm::length(from_centre);
    return 0.5F + 0.5F * std::sin(angle_rad + 3 * clouds(uv, {5, 5}, 14));
}

glm::vec4 depths(glm::vec2 uv) {
    const float out = 2 * glm::length(uv - 0.5F);
    const float arm = spiral(uv, 3, 11);
    const Rgb arms = glm::mix(rgb(0x281070), rgb(0x8C4CE8), arm * arm);
    return {glm::mix(rgb(0xF0E0FF), arms, glm::smoothstep(0.0F, 0.4F, out)),
            1 - glm::smoothstep(0.6F, 0.98F, out + 0.15F * (1 - arm))};
}

Rgb wisps(glm::vec2 uv) {
    const float out = 2 * glm::length(uv - 0.5F);
    const float brightness = std::pow(spiral(uv, 5, 15), 4.0F) * glm::smoothstep(0.0F, 0.4F, out) *
                             (1 - glm::smoothstep(0.6F, 0.98F, out));
    return glm::mix(rgb(0x40A0E0), rgb(0xD060D8), out) * brightness;
}

} // namespace

MovingModel add_portal(Assets& assets) {
    const Material dark =
        assets.add_surface(paint_with_alpha({192, 192}, depths),
                           {.flags = dat::Surface::image | dat::Surface::alpha, .luminosity = 1});
    const Material bright = assets.add_surface(
        paint(192, wisps),
        {.flags = dat::Surface::image | dat::Surface::additive, .luminosity = 1});
    const glm::vec2 size{2 * portal_radius_m};

    const Rig rig(2, Joint{.offset = {0, 0, portal_centre_m}});
    const auto pose_at = [&rig](float phase_rad) {
        return pose_of(rig, {rotation_about(local_forward, phase_rad),
                             rotation_about(local_forward, 2 * phase_rad)});
    };
    dat::Animation swirling = make_loop(150, pose_at);
    add_sound_at(swirling, 0, portal_sound);
    dat::MotionTable table = motions::table_starting_in(motions::ready);
    table.cycles = {{motions::key(motions::ready), {.clips = {{assets.add(swirling)}}}}};

    dat::Setup setup =
        jointed_setup(assets, rig, {card(dark, size), card(bright, size)}, pose_at(0));
    setup.height = portal_centre_m + portal_radius_m;
    setup.radius = 1.1F;
    setup.cylinders = {{.radius = setup.radius / 2, .height = setup.height}};
    setup.lights = {{0, {Frame{{0, 0, portal_centre_m}}, opaque(portal_light), 2.5F, 7}}};
    setup.default_motion_table = assets.add(table);
    setup.default_script = add_script(assets, {motes(assets, portal_light, {0, 0, 0.3F}, 1.3F)});
    return {assets.add(setup), setup.default_motion_table};
}

DataId add_portal_stones(Assets& assets, const Materials& materials) {
    Shape stones = lathe(materials.flagstones, {{5, -0.05F}, {4.8F, 0.008F}}, 14);
    Outline dais;
    for (int corner = 0; corner < 14; ++corner) {
        dais.push_back(rotation_about(world_up, pi * static_cast<float>(corner) / 7) *
                       glm::vec3{4.8F, 0, 0.008F});
    }
    stones.faces.push_back(flat_face(materials.flagstones, dais));
    Collision collision;
    const auto add = [&](const Shape& stone) {
        stones.add(roughened(stone, 0.06F, 3));
        collision.add_solid(stone);
    };
    const Shape menhir = lathe(
        materials.rock, {{0, -0.2F}, {0.55F, -0.2F}, {0.58F, 1.4F}, {0.42F, 3.6F}, {0, 3.8F}}, 5);
    add(moved(menhir, {-2.2F, 0, 0}));
    add(moved(menhir, {2.2F, 0, 0}));
    add(beam(materials.rock, {-3, 0, 4}, {3, 0, 4}, 0.85F));
    for (const float heading_deg : {-130.0F, -85.0F, -42.0F, 0.0F, 42.0F, 85.0F, 130.0F}) {
        const glm::quat turn = rotation_from_heading(heading_deg);
        add(placed(scaled(menhir, {1, 0.7F, 0.55F + 0.1F * std::cos(heading_deg)}),
                   {turn * glm::vec3{0, 5.6F, 0}, turn}));
    }
    return assets.add_model(stones, collision);
}

} // namespace acdream::demogen
