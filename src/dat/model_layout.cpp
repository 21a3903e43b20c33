// The layouts of setups, and of the animations and motion tables that move them.
#include "hook_layout.hpp"
#include "layout.hpp"

#include "acdream/dat/model.hpp"

namespace acdream::dat {

namespace {

void pose_fields(auto& io, auto& pose, std::size_t part_count) {
    io.items(pose.parts, part_count);
    io.list(pose.hooks, count32);
}

} // namespace

void fields(auto& io, RecordOf<Attachment> auto& attachment) {
    io(attachment.part, attachment.frame);
}

void fields(auto& io, RecordOf<Cylinder> auto& cylinder) {
    io(cylinder.base, cylinder.radius, cylinder.height);
}

void fields(auto& io, RecordOf<Light> auto& light) {
    io(light.frame, light.colour, light.intensity, light.falloff_m, light.cone_angle);
}

void fields(auto& io, RecordOf<Setup> auto& setup) {
    io(setup.flags);
    io.list(setup.parts, count32);
    const std::size_t part_count = setup.parts.size();
    io.items(setup.parents, (setup.flags & Setup::has_parents) != 0 ? part_count : 0);
    io.items(setup.scales, (setup.flags & Setup::has_scales) != 0 ? part_count : 0);
    io.list(setup.holding_points, count32);
    io.list(setup.connection_points, count32);
    const std::size_t placement_count = stored<std::uint32_t>(io, setup.placements.size());
    each(io, setup.placements, placement_count, [&](auto& placement) {
        io(placement.key);
        pose_fields(io, placement.value, part_count);
    });
    io.list(setup.cylinders, count32);
    io.list(setup.spheres, count32);
    io(setup.height, setup.radius, setup.step_up_m, setup.step_down_m, setup.sorting_sphere,
       setup.selection_sphere);
    io.list(setup.lights, count32);
    io(setup.default_animation, setup.default_script, setup.default_motion_table,
       setup.default_sound_table, setup.default_script_table);
}

void fields(auto& io, RecordOf<DetailLevel> auto& level) {
    io(level.model, level.mode, level.min_distance_m, level.ideal_distance_m, level.max_distance_m);
}

void fields(auto& io, RecordOf<DetailLevels> auto& detail) {
    io.list(detail.levels, count32);
}

void fields(auto& io, RecordOf<Animation> auto& animation) {
    io(animation.flags, animation.part_count);
    const std::size_t pose_count = stored<std::uint32_t>(io, animation.poses.size());
    const bool moves = (animation.flags & Animation::has_root_motion) != 0;
    io.items(animation.root_motion, moves ? pose_count : 0);
    each(io, animation.poses, pose_count,
         [&](auto& pose) { pose_fields(io, pose, animation.part_count); });
}

void fields(auto& io, RecordOf<AnimationClip> auto& clip) {
    io(clip.animation, clip.first_frame, clip.last_frame, clip.frames_per_s);
}

void fields(auto& io, RecordOf<Motion> auto& motion) {
    constexpr unsigned has_velocity = 1;
    constexpr unsigned has_angular_velocity = 2;
    const std::size_t clip_count = stored<std::uint8_t>(io, motion.clips.size());
    io(motion.flags);
    const unsigned present =
        stored<std::uint8_t>(io, (motion.velocity ? has_velocity : 0) |
                                     (motion.angular_velocity ? has_angular_velocity : 0));
    io.align();
    io.items(motion.clips, clip_count);
    optional_if(io, (present & has_velocity) != 0, motion.velocity);
    optional_if(io, (present & has_angular_velocity) != 0, motion.angular_velocity);
}

void fields(auto& io, RecordOf<MotionTable> auto& table) {
    io(table.default_stance);
    io.list(table.default_motions, count32);
    io.list(table.cycles, count32);
    io.list(table.modifiers, count32);
    io.list(table.links, count32);
}

ACDREAM_DAT_CODEC(Setup);
ACDREAM_DAT_CODEC(DetailLevels);
ACDREAM_DAT_CODEC(Animation);
ACDREAM_DAT_CODEC(MotionTable);

} // namespace acdream::dat
