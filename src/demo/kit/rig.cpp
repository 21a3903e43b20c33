#include "acdream/demogen/kit/rig.hpp"

#include "demo/sounds/sounds.hpp"

namespace acdream::demogen {

dat::Pose pose_of(const Rig& rig, const std::vector<glm::quat>& turns) {
    dat::Pose pose;
    for (std::size_t i = 0; i < rig.size(); ++i) {
        const Frame parent = rig[i].parent < 0 ? Frame{} : pose.parts.at(rig[i].parent);
        pose.parts.push_back(combine(parent, {rig[i].offset, turns.at(i)}));
    }
    return pose;
}

dat::Animation make_loop(int frame_count, const std::function<dat::Pose(float phase_rad)>& pose_at,
                         glm::vec3 step_per_frame) {
    dat::Animation animation;
    for (int frame = 0; frame < frame_count; ++frame) {
        const float fraction = static_cast<float>(frame) / static_cast<float>(frame_count);
        animation.poses.push_back(pose_at(2 * pi * fraction));
    }
    animation.part_count = static_cast<std::uint32_t>(animation.poses.at(0).parts.size());
    if (step_per_frame != glm::vec3{0}) {
        animation.flags = dat::Animation::has_root_motion;
        animation.root_motion.assign(animation.poses.size(), Frame{step_per_frame});
    }
    return animation;
}

dat::Setup jointed_setup(Assets& assets, const Rig& rig, const std::vector<Shape>& parts,
                         const dat::Pose& resting) {
    dat::Setup setup{.flags = dat::Setup::has_parents, .default_sound_table = common_sounds_id};
    Shape whole;
    for (std::size_t i = 0; i < rig.size(); ++i) {
        setup.parts.push_back(assets.add_model(parts.at(i)));
        setup.parents.push_back(rig[i].parent);
        whole.add(placed(parts[i], resting.parts.at(i)));
    }
    setup.placements = {{dat::default_placement, resting}, {dat::resting_placement, resting}};
    setup.selection_sphere = bounding_sphere(whole.points());

    constexpr float room_for_limbs = 1.25F;
    setup.sorting_sphere = setup.selection_sphere;
    setup.sorting_sphere.radius *= room_for_limbs;
    return setup;
}

} // namespace acdream::demogen
