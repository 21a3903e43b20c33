#include "demo/fixtures.hpp"

#include "demo/motions.hpp"
#include "demo/sounds/sounds.hpp"

#include "acdream/demogen/kit/rig.hpp"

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

/// A table that plays the swing to open, and backwards to shut.
DataId add_swinging_table(Assets& assets, dat::Animation swing) {
    add_sound_at(swing, 1, dat::sound_kind::open, dat::HookDirection::forward);
    add_sound_at(swing, 1, dat::sound_kind::close, dat::HookDirection::backward);
    const DataId animation = assets.add(swing);
    constexpr int last = door_swing_frames - 1;
    dat::MotionTable table = motions::table_starting_in(motions::closed);
    table.cycles = {{motions::key(motions::closed), {.clips = {{animation, 0, 0, 0}}}},
                    {motions::key(motions::open), {.clips = {{animation, last, last, 0}}}}};
    const dat::Motion opening{.clips = {{.animation = animation}}};
    const dat::Motion closing{.clips = {{.animation = animation, .frames_per_s = -30}}};
    table.links = {{motions::key(motions::closed), {{motions::open, opening}}},
                   {motions::key(motions::open), {{motions::closed, closing}}}};
    return assets.add(table);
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
    dat::Setup setup = assets.one_part_setup(leaf, collision);
    for (auto& placement : setup.placements) {
        placement.value = swing.poses.front();
    }
    setup.radius = width_m / 2;
    setup.selection_sphere.centre.x = 0;
    setup.sorting_sphere = {{0, 0, height_m / 2},
                            glm::length(glm::vec3{width_m / 2, width_m, height_m / 2}) + 0.1F};
    setup.default_motion_table = add_swinging_table(assets, swing);
    return {assets.add(setup), setup.default_motion_table};
}

MovingModel add_chest(Assets& assets, const Materials& materials) {
    constexpr glm::vec3 half{0.5F, 0.3F, 0.25F};
    Shape body = box(materials.red_planks, {-half.x, -half.y, 0}, {half.x, half.y, 2 * half.z});
    body.add(box(materials.iron, {-0.45F, -0.25F, 0.4F}, {0.45F, 0.25F, 2 * half.z + 0.004F}));
    Shape lid = prism(materials.red_planks,
                      {{-half.x, 0, 0.01F},
                       {-half.x, 0.6F, 0.01F},
                       {-half.x, 0.48F, 0.17F},
                       {-half.x, 0.12F, 0.17F}},
                      {2 * half.x, 0, 0});
    lid.add(box(materials.brass, {-0.05F, 0.58F, -0.1F}, {0.05F, 0.63F, 0.04F}));
    for (const float x : {-0.36F, 0.3F}) {
        body.add(box(materials.brass, {x, -0.31F, 0}, {x + 0.06F, 0.31F, 0.49F}));
    }
    const Rig rig{{}, {0, {0, -half.y, 2 * half.z}}};
    const dat::Animation swing = make_loop(door_swing_frames, [&rig](float phase) {
        return pose_of(rig, {Frame{}.rotation, rotation_about({1, 0, 0}, phase / 4)});
    });
    dat::Setup setup = jointed_setup(assets, rig, {body, lid}, swing.poses.front());
    setup.cylinders = {{.radius = 0.45F, .height = 0.7F}};
    setup.radius = 0.45F;
    setup.height = 0.7F;
    setup.default_motion_table = add_swinging_table(assets, swing);
    return {assets.add(setup), setup.default_motion_table};
}

} // namespace acdream::demogen
