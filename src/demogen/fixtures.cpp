#include "fixtures.hpp"

#include "motions.hpp"

#include <glm/common.hpp>

namespace acdream::demogen {
namespace {

constexpr int door_swing_frames = 21;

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

} // namespace

MovingModel add_door(Assets& assets, const Materials& materials, const Material& paint,
                     float width_m, float height_m) {
    // The leaf's own origin is its hinge.
    Shape leaf = box(paint, {0, -0.05F, 0}, {width_m, 0.05F, height_m});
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

} // namespace acdream::demogen
