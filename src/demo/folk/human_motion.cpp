// How a human gets about.
#include "demo/folk/posture.hpp"
#include "demo/motions.hpp"
#include "demo/sounds/sounds.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::demogen::human {
namespace {

// AC's own speeds, which servers assume.
constexpr float walk_m_per_s = 2.6F;
constexpr float run_m_per_s = 4;
constexpr float sidestep_m_per_s = 1.25F;
constexpr float turn_right_rad_per_s = -1.5F;
constexpr float frames_per_s = 30;

glm::quat pitched(float degrees) {
    return rotation_about({1, 0, 0}, to_radians(degrees));
}

glm::quat twisted(float degrees) {
    return rotation_about(world_up, to_radians(degrees));
}

glm::quat rolled(float degrees) {
    return rotation_about(local_forward, to_radians(degrees));
}

/// `side` is -1 on the left and 1 on the right.
glm::quat limb_turn(const Limb& limb, float side) {
    return pitched(limb.swing) * rotation_about(local_forward, to_radians(-side * limb.spread));
}

void turn_leg(std::vector<glm::quat>& turns, Part thigh, const Limb& leg, float side) {
    // The foot stays level, until the shin trails so far that the heel must lift.
    constexpr float max_ankle_bend = 22;
    turns[thigh] = limb_turn(leg, side);
    turns[thigh + 1] = pitched(-leg.bend);
    turns[thigh + 2] = pitched(std::clamp(leg.bend - leg.swing, -max_ankle_bend, max_ankle_bend));
}

void turn_arm(std::vector<glm::quat>& turns, Part upper_arm, const Limb& arm, float side) {
    turns[upper_arm] = limb_turn(arm, side);
    turns[upper_arm + 1] = pitched(arm.bend);
}

float lowest_sole_m(const dat::Pose& pose) {
    constexpr std::array heel_and_toe{glm::vec3{0, -0.06F, -ankle_m},
                                      glm::vec3{0, 0.17F, -ankle_m}};
    float lowest = pose.parts[hips].origin.z;
    for (const Part foot : {left_foot, right_foot}) {
        for (const glm::vec3 point : heel_and_toe) {
            lowest = std::min(lowest, to_parent(pose.parts[foot], point).z);
        }
    }
    return lowest;
}

/// A smooth bump once a cycle: 1 at phase 0, and 0 for the opposite half of the cycle.
float pulse(float phase) {
    const float wave = std::max(0.0F, std::cos(phase));
    return wave * wave;
}

/// The left limbs go half a cycle behind the right ones.
Posture alternating(float phase, Limb (*leg)(float), Limb (*arm)(float)) {
    return {leg(phase + pi), leg(phase), arm(phase + pi), arm(phase)};
}

Posture walking(float phase) {
    const auto leg = [](float at) {
        return Limb{6 + 28 * std::sin(at), 1, 8 + 52 * pulse(at + 0.45F)};
    };
    const auto arm = [](float at) {
        return Limb{-24 * std::sin(at), 8, 22 - 10 * std::sin(at)};
    };
    Posture posture = alternating(phase, leg, arm);
    posture.lean = 4;
    posture.twist = -6 * std::sin(phase);
    posture.sway = 4 * std::cos(phase);
    posture.drag = -16 * std::cos(phase);
    return posture;
}

Posture running(float phase) {
    const auto leg = [](float at) {
        return Limb{13 + 40 * std::sin(at), 1, 24 + 82 * pulse(at + 0.4F)};
    };
    const auto arm = [](float at) {
        return Limb{-8 - 40 * std::sin(at), 10, 80 - 14 * std::sin(at)};
    };
    Posture posture = alternating(phase, leg, arm);
    posture.lean = 13;
    posture.twist = -10 * std::sin(phase);
    posture.sway = 3 * std::cos(phase);
    posture.drag = -22 * std::cos(phase);
    posture.lift_m = 0.17F * std::pow(std::sin(phase), 2.0F); // In flight at full stride.
    return posture;
}

Posture sidestepping(float phase) {
    Posture posture = standing(0);
    const float spread = 9 - 10 * std::cos(phase);
    const float right_lift = pulse(phase - pi / 2);
    const float left_lift = pulse(phase + pi / 2);
    posture.right_leg = {4 + 16 * right_lift, spread, 8 + 34 * right_lift};
    posture.left_leg = {4 + 16 * left_lift, spread, 8 + 34 * left_lift};
    posture.left_arm.spread = posture.right_arm.spread = 9 + spread / 2;
    return posture;
}

Posture turning(float phase) {
    const auto leg = [](float at) {
        return Limb{2 + 15 * pulse(at), 3, 4 + 32 * pulse(at)};
    };
    const auto arm = [](float at) {
        return Limb{-5 * std::cos(at), 9, 16};
    };
    return alternating(phase, leg, arm);
}

Posture in_the_air(float phase) {
    const float sway = std::sin(phase);
    return {.left_leg = {38 + 4 * sway, 5, 62},
            .right_leg = {-4 - 4 * sway, 5, 38},
            .left_arm = {-12, 42 + 5 * sway, 35},
            .right_arm = {22, 42 - 5 * sway, 45},
            .lean = 7,
            .lift_m = 0.03F};
}

/// Each of these three plays once, as its phase goes round.
Posture taking_off(float phase) {
    const float tuck = phase / (2 * pi);
    const Limb left_leg{-8 + 46 * tuck, 4, 8 + 54 * tuck};
    const Limb right_leg{-10 + 6 * tuck, 4, 8 + 30 * tuck};
    const Limb arm{75 * (1 - tuck), 20 + 22 * tuck, 40};
    return {left_leg, right_leg, arm, arm, 7 * tuck};
}

Posture landing(float phase) {
    const float crouch = std::sin(phase / 2);
    const Limb leg{2 + 38 * crouch, 5, 4 + 66 * crouch};
    const Limb arm{22 * crouch, 10 + 16 * crouch, 30};
    return {leg, leg, arm, arm, 22 * crouch};
}

/// With the left hand, since the right may be full.
Posture waving(float phase) {
    const float raised = std::min(1.0F, 2.2F * std::sin(phase / 2));
    Posture posture = standing(0);
    posture.left_arm = {12 * raised, 8 + raised * (138 + 20 * std::sin(4 * phase)),
                        14 + 16 * raised};
    posture.twist = -5 * raised;
    return posture;
}

dat::Motion add_landing(Assets& assets, const dat::Hook& dust) {
    dat::Animation animation = make_loop(10, [](float phase) { return pose_in(landing(phase)); });
    animation.flags |= dat::Animation::has_hooks;
    animation.poses.front().hooks = {dust};
    add_sound_at(animation, 0, dat::sound_kind::thump);
    return {.clips = {{assets.add(animation)}}};
}

/// One foot lands at that frame, and the other half a cycle later.
struct Footfall {
    std::uint32_t sound = 0;
    std::size_t frame = 0;
};

dat::Motion add_cycle(Assets& assets, int frame_count, Posture (*posture_at)(float),
                      glm::vec3 velocity = glm::vec3{0}, std::optional<Footfall> footfall = {}) {
    const auto pose_at = [posture_at](float phase) {
        return pose_in(posture_at(phase));
    };
    dat::Animation cycle = make_loop(frame_count, pose_at, velocity / frames_per_s);
    if (footfall) {
        add_sound_at(cycle, footfall->frame, footfall->sound);
        add_sound_at(cycle, footfall->frame + cycle.poses.size() / 2, footfall->sound);
    }
    return {.clips = {{.animation = assets.add(cycle), .frames_per_s = frames_per_s}}};
}

} // namespace

dat::Pose pose_in(const Posture& posture) {
    std::vector<glm::quat> turns(part_count, Frame{}.rotation);
    turns[hips] = twisted(-posture.twist / 2) * rolled(posture.sway);
    turns[chest] =
        rolled(-1.6F * posture.sway) * twisted(1.5F * posture.twist) * pitched(-posture.lean);
    // The head stays level, and looks ahead.
    turns[head] =
        pitched(0.7F * posture.lean) * twisted(-posture.twist) * rolled(0.6F * posture.sway);
    turn_leg(turns, left_thigh, posture.left_leg, -1);
    turn_leg(turns, right_thigh, posture.right_leg, 1);
    turn_arm(turns, left_upper_arm, posture.left_arm, -1);
    turn_arm(turns, right_upper_arm, posture.right_arm, 1);
    for (const Part thigh : {left_thigh, right_thigh}) {
        turns[thigh] = rolled(-posture.sway) * turns[thigh]; // The feet stay where they are.
    }
    turns[right_hand] = pitched(-posture.wrist);
    turns[left_hand] = pitched(posture.drag);

    dat::Pose pose = pose_of(rig(), turns);
    const float rise_m = posture.lift_m - lowest_sole_m(pose);
    constexpr float back_thickness_m = 0.16F;
    const Frame toppled{world_up * (back_thickness_m * posture.topple / 90),
                        pitched(posture.topple)};
    for (Frame& part : pose.parts) {
        part.origin.z += rise_m;
        part = combine(toppled, part);
    }
    return pose;
}

Posture standing(float phase) {
    const float breath = std::sin(phase);
    const Limb leg{.swing = 2, .spread = 3, .bend = 4};
    const Limb arm{.swing = -2, .spread = 8 + breath, .bend = 14 + 2 * breath};
    const Limb carrying_arm{.swing = 2, .spread = 11, .bend = 42 + 2 * breath};
    Posture posture{leg, leg, arm, carrying_arm, 1 - breath};
    posture.sway = 1.2F * (1 - std::cos(phase));
    return posture;
}

dat::Pose standing_pose() {
    return pose_in(standing(0));
}

void add_motions(Assets& assets, const dat::Hook& landing_dust) {
    namespace sound = dat::sound_kind;
    const glm::vec3 sideways{sidestep_m_per_s, 0, 0};
    const glm::vec3 rightwards{0, 0, turn_right_rad_per_s};

    // From a standstill these two are cycles. On the move, the modifiers take their place.
    dat::Motion sidestep =
        add_cycle(assets, 16, sidestepping, sideways, Footfall{sound::light_footstep, 7});
    dat::Motion turn = add_cycle(assets, 20, turning, {}, Footfall{sound::light_footstep, 5});
    sidestep.flags = turn.flags = dat::Motion::only_from_default;
    turn.angular_velocity = rightwards;

    using motions::key;
    dat::MotionTable table = motions::table_starting_in(motions::ready);
    table.cycles = {
        {key(motions::ready), add_cycle(assets, 90, standing)},
        {key(motions::walk_forward),
         add_cycle(assets, 24, walking, {0, walk_m_per_s, 0}, Footfall{sound::footstep, 7})},
        {key(motions::run_forward),
         add_cycle(assets, 24, running, {0, run_m_per_s, 0}, Footfall{sound::heavy_footstep, 8})},
        {key(motions::turn_right), turn},
        {key(motions::sidestep_right), sidestep},
        {key(motions::falling), add_cycle(assets, 30, in_the_air)},
    };
    const dat::Motion take_off = add_cycle(assets, 8, taking_off);
    table.links = {
        {key(motions::ready),
         {{motions::falling, take_off}, {motions::wave, add_cycle(assets, 60, waving)}}},
        {key(motions::walk_forward), {{motions::falling, take_off}}},
        {key(motions::run_forward), {{motions::falling, take_off}}},
        // The empty links let one who lands on the move go on, with no stop in between.
        {key(motions::falling),
         {{motions::ready, add_landing(assets, landing_dust)},
          {motions::walk_forward, {}},
          {motions::run_forward, {}},
          {motions::sidestep_right, {}}}},
    };
    constexpr dat::MotionCommand any_stance = 0;
    table.modifiers = {
        {dat::motion_key(any_stance, motions::turn_right), {.angular_velocity = rightwards}},
        {dat::motion_key(any_stance, motions::sidestep_right), {.velocity = sideways}},
    };
    add_actions(assets, table);
    assets.add(motion_table, table);
}

} // namespace acdream::demogen::human
