// The human's animations are postures as functions of a phase from 0 up to 2 pi. Angles are in
// degrees.
#pragma once

#include "demo/folk/human.hpp"

#include "acdream/dat/animation.hpp"

#include <span>

namespace acdream::demogen::human {

/// An arm or a leg.
struct Limb {
    float swing = 0;  ///< Forwards.
    float spread = 0; ///< Away from the body.
    float bend = 0;   ///< At the elbow or knee.
};

struct Posture {
    Limb left_leg;
    Limb right_leg;
    Limb left_arm;
    Limb right_arm;
    float lean = 0;   ///< Of the chest, forwards.
    float twist = 0;  ///< Of the chest, to the left. The hips turn against it.
    float lift_m = 0; ///< Of the lower foot, off the ground.
    float wrist = 0;  ///< Of the right hand, which tips what it holds forwards.
    float topple = 0; ///< Of the whole body, backwards about its heels.
    float sway = 0;   ///< Of the hips, as the weight goes onto the left leg. The chest tilts back.
    float drag = 0;   ///< Of the left hand, which trails behind its arm's swing.
};

dat::Pose pose_in(const Posture& posture);

Posture standing(float phase);

/// A posture, and how many frames it takes to reach.
struct Step {
    Posture posture;
    int frames = 0;
    std::uint32_t sound_kind = 0; ///< Heard as the step begins.
};

dat::Animation passing_through(Posture from, const std::vector<Step>& steps);
dat::Motion add_motion(Assets& assets, const Posture& from, const std::vector<Step>& steps);

/// Adds stances that stand on guard in that way, with the ways into them and out.
void add_guard(Assets& assets, dat::MotionTable& table, std::span<const dat::MotionCommand> stances,
               const Posture& guard);

/// Adds the stances for wands, bows and thrown weapons, with their gestures and aims.
void add_ranged_stances(Assets& assets, dat::MotionTable& table);

/// Adds the combat stances, dying, stooping and gestures to a table that has the peaceful stance.
void add_actions(Assets& assets, dat::MotionTable& table);

} // namespace acdream::demogen::human
