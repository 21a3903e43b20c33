#include "portal.hpp"

#include "motions.hpp"

#include "acdream/demogen/kit/painting.hpp"
#include "acdream/demogen/kit/rig.hpp"

#include <cmath>

namespace acdream::demogen {
namespace {

constexpr float portal_radius_m = 1.1F;
constexpr float portal_centre_m = 1.35F;

Rgb whirl(glm::vec2 uv) {
    const glm::vec2 from_centre = 2.0F * uv - 1.0F;
    const float radius = glm::length(from_centre);
    const float arm =
        0.5F + 0.5F * std::sin(3 * std::atan2(from_centre.y, from_centre.x) + 11 * radius);
    const Rgb arms = glm::mix(rgb(0x4A1FA8), rgb(0xC58BFF), arm * arm);
    const float core = 1 - glm::smoothstep(0.0F, 0.55F, radius);
    return glm::mix(arms, rgb(0xF6EEFF), std::max(core, glm::smoothstep(0.88F, 1.0F, radius)));
}

/// The direction that is `index` of `count` steps round the Y axis.
glm::vec3 spoke(int index, int count) {
    const float angle_rad = 2 * pi * static_cast<float>(index) / static_cast<float>(count);
    return {std::cos(angle_rad), 0, std::sin(angle_rad)};
}

Shape whirl_disc(Assets& assets) {
    constexpr int wedge_count = 24;
    const DataId surface =
        assets.add(dat::Surface{.flags = dat::Surface::image | dat::Surface::translucent,
                                .texture = assets.add_texture(paint(128, whirl)),
                                .translucency = 0.15F,
                                .luminosity = 1});
    const auto corner = [](glm::vec3 direction) {
        return Corner{portal_radius_m * direction, -local_forward,
                      glm::vec2{direction.x, direction.z} / 2.0F + 0.5F};
    };
    Shape disc;
    for (int i = 0; i < wedge_count; ++i) {
        disc.faces.push_back({.surface = surface,
                              .corners = {corner(glm::vec3{0}), corner(spoke(i, wedge_count)),
                                          corner(spoke((i + 1) % wedge_count, wedge_count))},
                              .two_sided = true});
    }
    return disc;
}

Shape ring_of_sparks(Assets& assets) {
    constexpr int spark_count = 9;
    const Material light = assets.add_colour(0xE9D4FF, 1);
    Shape ring;
    for (int i = 0; i < spark_count; ++i) {
        const glm::vec3 centre = 1.13F * portal_radius_m * spoke(i, spark_count);
        ring.add(ellipsoid(light, centre, glm::vec3{0.06F}, 4));
    }
    return ring;
}

} // namespace

MovingModel add_portal(Assets& assets) {
    const Rig rig(2, Joint{.offset = {0, 0, portal_centre_m}});
    const auto pose_at = [&rig](float phase_rad) {
        return pose_of(rig, {rotation_about(local_forward, 2 * phase_rad),
                             rotation_about(local_forward, -phase_rad)});
    };
    dat::MotionTable table = motions::table_starting_in(motions::ready);
    const DataId spin = assets.add(make_loop(240, pose_at));
    table.cycles = {{motions::key(motions::ready), {.clips = {{spin}}}}};

    dat::Setup setup =
        jointed_setup(assets, rig, {whirl_disc(assets), ring_of_sparks(assets)}, pose_at(0));
    setup.height = portal_centre_m + portal_radius_m;
    setup.radius = portal_radius_m;
    setup.cylinders = {{.radius = portal_radius_m / 2, .height = setup.height}};
    setup.lights = {{0, {Frame{{0, 0, portal_centre_m}}, opaque(0xB98CFF), 2, 4}}};
    setup.default_motion_table = assets.add(table);
    return {assets.add(setup), setup.default_motion_table};
}

} // namespace acdream::demogen
