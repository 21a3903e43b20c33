#include "fixtures.hpp"

#include "motions.hpp"

#include "acdream/demogen/kit/painting.hpp"
#include "acdream/demogen/kit/rig.hpp"

#include <cmath>

namespace acdream::demogen {
namespace {

constexpr int door_swing_frames = 21;

constexpr float portal_radius_m = 1.1F;
constexpr float portal_centre_m = 1.35F;

Shape door_fittings(const Materials& materials, float width_m, float height_m) {
    Shape fittings;
    for (const float z : {0.2F * height_m, 0.8F * height_m}) {
        fittings.add(box(materials.iron, {0.01F, -0.06F, z}, {0.7F * width_m, 0.06F, z + 0.09F}));
    }
    fittings.add(ellipsoid(materials.iron, {width_m - 0.18F, 0, 1.1F}, {0.06F, 0.13F, 0.06F}, 6));
    return fittings;
}

dat::Animation door_swing(float width_m) {
    dat::Animation swing{.flags = dat::Animation::has_hooks, .part_count = 1};
    for (int frame = 0; frame < door_swing_frames; ++frame) {
        const float openness =
            glm::smoothstep(0.0F, 1.0F, static_cast<float>(frame) / (door_swing_frames - 1));
        const Frame leaf{{-width_m / 2, 0, 0}, rotation_about(world_up, openness * pi / 2)};
        swing.poses.push_back({.parts = {leaf}});
    }
    swing.poses[1].hooks = {
        {dat::HookType::ethereal, dat::HookDirection::forward, dat::SwitchHook{1}},
        {dat::HookType::ethereal, dat::HookDirection::backward, dat::SwitchHook{0}}};
    return swing;
}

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

MovingModel add_door(Assets& assets, const Materials& materials, float width_m, float height_m) {
    // The leaf's own origin is its hinge.
    Shape leaf = box(materials.painted_planks, {0, -0.05F, 0}, {width_m, 0.05F, height_m});
    Collision collision;
    collision.add_solid(leaf);
    leaf.add(door_fittings(materials, width_m, height_m));

    const dat::Animation swing = door_swing(width_m);
    const DataId animation = assets.add(swing);
    constexpr int last = door_swing_frames - 1;
    dat::MotionTable table = motions::table_starting_in(motions::closed);
    table.cycles = {{motions::key(motions::closed), {.clips = {{animation, 0, 0, 0}}}},
                    {motions::key(motions::open), {.clips = {{animation, last, last, 0}}}}};
    const dat::Motion opening{.clips = {{.animation = animation}}};
    const dat::Motion closing{.clips = {{.animation = animation, .frames_per_s = -30}}};
    table.links = {{motions::key(motions::closed), {{motions::open, opening}}},
                   {motions::key(motions::open), {{motions::closed, closing}}}};

    dat::Setup setup = assets.one_part_setup(leaf, collision);
    for (auto& placement : setup.placements) {
        placement.value = swing.poses.front();
    }
    setup.radius = width_m / 2;
    setup.selection_sphere.centre.x = 0;
    setup.sorting_sphere = {{0, 0, height_m / 2},
                            glm::length(glm::vec3{width_m / 2, width_m, height_m / 2}) + 0.1F};
    setup.default_motion_table = assets.add(table);
    return {assets.add(setup), setup.default_motion_table};
}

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
