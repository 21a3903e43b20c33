// What a human does besides getting about. Each action passes smoothly through a few postures.
#include "demo/folk/posture.hpp"
#include "demo/motions.hpp"
#include "demo/sounds/sounds.hpp"

#include <glm/common.hpp>

namespace acdream::demogen::human {
namespace {

using motions::key;

Limb between(const Limb& from, const Limb& to, float share) {
    return {glm::mix(from.swing, to.swing, share), glm::mix(from.spread, to.spread, share),
            glm::mix(from.bend, to.bend, share)};
}

Posture between(const Posture& from, const Posture& to, float share) {
    Posture posture;
    for (const auto limb :
         {&Posture::left_leg, &Posture::right_leg, &Posture::left_arm, &Posture::right_arm}) {
        posture.*limb = between(from.*limb, to.*limb, share);
    }
    for (const auto angle :
         {&Posture::lean, &Posture::twist, &Posture::lift_m, &Posture::wrist, &Posture::topple}) {
        posture.*angle = glm::mix(from.*angle, to.*angle, share);
    }
    return posture;
}

enum class Grasp { bare, sword, both_hands, left_weapon };

/// The left hand goes to the hilt too.
Posture grasping(Posture posture, Grasp grasp) {
    if (grasp == Grasp::both_hands) {
        posture.right_arm.spread = -14;
        posture.left_arm = {posture.right_arm.swing + 6, -24, posture.right_arm.bend * 0.8F};
    }
    return posture;
}

Posture on_guard(Grasp grasp) {
    const bool has_sword = grasp != Grasp::bare;
    return grasping({.left_leg = {24, 7, 26},
                     .right_leg = {-6, 9, 22},
                     .left_arm = has_sword ? Limb{10, 24, 60} : Limb{38, 6, 100},
                     .right_arm = has_sword ? Limb{18, 16, 68} : Limb{20, 8, 112},
                     .lean = 8,
                     .twist = -8,
                     .wrist = has_sword ? 62.0F : 0},
                    grasp);
}

/// `lowness` is 0 for a high blow, 1 for a medium one and 2 for a low one.
dat::Motion add_blow(Assets& assets, Grasp grasp, float lowness) {
    constexpr int wind_up_frames = 11;
    constexpr int strike_frames = 5;
    const bool has_sword = grasp != Grasp::bare;
    const bool is_left = grasp == Grasp::left_weapon;
    const auto arm = is_left ? &Posture::left_arm : &Posture::right_arm;
    const Posture guard = on_guard(grasp);
    Posture raised = guard;
    raised.*arm = has_sword ? Limb{140 - 25 * lowness, 25 + 18 * lowness, 65} : Limb{-35, 18, 115};
    raised.twist = is_left ? 20 : -26;
    raised.lean = 0;
    Posture struck = guard;
    struck.*arm = {98 - 14 * lowness - (is_left ? 30.0F : 0), -10, 6};
    struck.left_leg = {42 + 8 * lowness, 7, 40 + 14 * lowness};
    struck.right_leg = {-22, 9, 16 + 14 * lowness};
    struck.twist = is_left ? -26 : 20;
    struck.lean = 14 + 9 * lowness;
    struck.wrist = has_sword && !is_left ? 115 : guard.wrist;
    dat::Animation blow = passing_through(guard, {{grasping(raised, grasp), wind_up_frames},
                                                  {grasping(struck, grasp), strike_frames},
                                                  {guard, 14}});
    motions::land_blow_at(blow, wind_up_frames + strike_frames - 1);
    return {.clips = {{assets.add(blow)}}};
}

Posture stooping() {
    const Limb leg{62, 8, 100};
    return {leg, leg, {30, 15, 40}, {62, 4, 12}, 48};
}

Posture lying() {
    return {.left_leg = {6, 12, 14},
            .right_leg = {2, 6, 4},
            .left_arm = {0, 55, 10},
            .right_arm = {0, 35, 5},
            .wrist = 40,
            .topple = 88};
}

/// Arms that are raised alike, with a lean.
Posture gesturing(const Limb& arm, float lean) {
    Posture posture = standing(0);
    posture.left_arm = posture.right_arm = arm;
    posture.lean = lean;
    return posture;
}

void add_peaceful_actions(Assets& assets, dat::MotionTable& table) {
    const Posture rest = standing(0);
    const auto held = [&](const Posture& posture, int frames) {
        return add_motion(assets, rest, {{posture, 12}, {posture, frames}, {rest, 12}});
    };
    auto& from_ready = motions::links_from(table, key(motions::ready));
    from_ready.push_back({motions::bow, held(gesturing({20, 6, 20}, 62), 12)});
    from_ready.push_back({motions::cheer, held(gesturing({20, 150, 15}, -8), 18)});
    from_ready.push_back({motions::touch_lifestone, held(gesturing({80, 10, 20}, 10), 20)});
}

/// Those that are typed between asterisks, and the clap with which ACE crafts.
void add_poses(Assets& assets, dat::MotionTable& table) {
    constexpr dat::MotionCommand clap = 0x1300007E;
    constexpr dat::MotionCommand stretch = 0x13000090;
    constexpr dat::MotionCommand dance = 0x43000144;
    const Posture rest = standing(0);
    const auto add_lasting = [&](dat::MotionCommand pose, const Posture& first,
                                 const Posture& second) {
        motions::add_pose(table, motions::at_peace, pose, add_motion(assets, rest, {{first, 16}}),
                          add_motion(assets, first, {{second, 12}, {first, 12}}));
    };
    const Posture sitting{{122, 10, 76}, {122, 10, 76}, {48, 10, 30}, {48, 10, 30}, 12};
    const Posture kneeling{{86, 4, 92}, {-4, 4, 100}, {30, 6, 50}, {8, 10, 20}, 8};
    const Posture arms_crossed = gesturing({32, -34, 108}, -2);
    add_lasting(0x4300013D, sitting, sitting);
    add_lasting(0x430000F7, kneeling, kneeling);
    add_lasting(0x430000EE, arms_crossed, arms_crossed);
    add_lasting(dance, {{55, 12, 85}, {0, 6, 14}, {-20, 40, 70}, {120, 30, 50}, 4, 16},
                {{0, 6, 14}, {55, 12, 85}, {120, 30, 50}, {-20, 40, 70}, 4, -16});
    const Posture apart = gesturing({45, 10, 60}, 2);
    const Posture together = gesturing({45, -26, 60}, 2);
    const dat::Motion clapping =
        add_motion(assets, rest, {{apart, 6}, {together, 4}, {apart, 4}, {together, 4}, {rest, 8}});
    const dat::Motion stretching =
        add_motion(assets, rest, {{gesturing({160, 25, 20}, -12), 22}, {rest, 20}});
    motions::links_from(table, key(motions::ready)).push_back({clap, clapping});
    motions::links_from(table, key(motions::ready)).push_back({stretch, stretching});
}

void add_blows(Assets& assets, dat::MotionTable& table, std::span<const dat::MotionCommand> stances,
               Grasp grasp, dat::MotionCommand high_blow) {
    for (std::uint32_t lowness = 0; lowness < 3; ++lowness) {
        const dat::Motion blow = add_blow(assets, grasp, static_cast<float>(lowness));
        for (const dat::MotionCommand stance : stances) {
            motions::links_from(table, dat::motion_key(stance, motions::ready))
                .push_back({high_blow + lowness, blow});
        }
    }
}

void add_melee_stances(Assets& assets, dat::MotionTable& table) {
    const std::array bare{motions::bare_handed};
    const std::array one_handed{motions::with_sword, motions::with_sword_and_shield,
                                motions::with_two_weapons};
    add_guard(assets, table, bare, on_guard(Grasp::bare));
    add_blows(assets, table, bare, Grasp::bare, motions::strike_high);
    add_guard(assets, table, one_handed, on_guard(Grasp::sword));
    add_blows(assets, table, one_handed, Grasp::sword, motions::slash_high);
    add_blows(assets, table, std::array{motions::with_two_weapons}, Grasp::left_weapon,
              motions::left_slash_high);
    add_guard(assets, table, motions::with_both_hands, on_guard(Grasp::both_hands));
    add_blows(assets, table, motions::with_both_hands, Grasp::both_hands, motions::slash_high);
}

} // namespace

dat::Animation passing_through(Posture from, const std::vector<Step>& steps) {
    dat::Animation animation{.part_count = part_count};
    for (const Step& step : steps) {
        for (int frame = 1; frame <= step.frames; ++frame) {
            const float share =
                glm::smoothstep(0.0F, static_cast<float>(step.frames), static_cast<float>(frame));
            animation.poses.push_back(pose_in(between(from, step.posture, share)));
        }
        from = step.posture;
    }
    return animation;
}

dat::Motion add_motion(Assets& assets, const Posture& from, const std::vector<Step>& steps) {
    dat::Animation animation = passing_through(from, steps);
    std::size_t frame = 0;
    for (const Step& step : steps) {
        if (step.sound_kind != 0) {
            add_sound_at(animation, frame, step.sound_kind, dat::HookDirection::forward);
        }
        frame += static_cast<std::size_t>(step.frames);
    }
    return {.clips = {{assets.add(animation)}}};
}

void add_guard(Assets& assets, dat::MotionTable& table, std::span<const dat::MotionCommand> stances,
               const Posture& guard) {
    Posture breathing = guard;
    breathing.left_leg.bend += 4;
    breathing.right_leg.bend += 4;
    breathing.right_arm.bend += 4;
    breathing.lean += 2;
    const dat::Motion waiting = add_motion(assets, guard, {{breathing, 25}, {guard, 25}});
    const dat::Motion drawing = add_motion(assets, standing(0), {{guard, 12}});
    const dat::Motion easing = add_motion(assets, guard, {{standing(0), 12}});
    for (const dat::MotionCommand stance : stances) {
        motions::add_standing_stance(table, stance, waiting);
        motions::links_from(table, key(motions::ready)).push_back({stance, drawing});
        motions::links_from(table, dat::motion_key(stance, motions::ready))
            .push_back({motions::at_peace, easing});
    }
}

void add_actions(Assets& assets, dat::MotionTable& table) {
    add_peaceful_actions(assets, table);
    add_poses(assets, table);
    add_melee_stances(assets, table);
    add_ranged_stances(assets, table);

    const Posture rest = standing(0);
    const dat::Motion stoop = add_motion(assets, rest, {{stooping(), 10}});
    const dat::Motion rise = add_motion(assets, stooping(), {{rest, 10}});
    dat::Animation falling =
        passing_through(rest, {{between(rest, stooping(), 0.5F), 12}, {lying(), 18}});
    add_sound_at(falling, 4, dat::sound_kind::death);
    const dat::Motion fall{.clips = {{assets.add(falling)}}};
    const dat::Motion stooped = add_motion(assets, stooping(), {{stooping(), 1}});
    const dat::Motion fallen = add_motion(assets, lying(), {{lying(), 1}});
    for (const auto& [stance, ready] : table.default_motions) {
        motions::add_pose(table, stance, motions::dead, fall, fallen);
        for (const dat::MotionCommand reach : motions::pick_ups) {
            motions::add_pose(table, stance, reach, stoop, stooped);
            motions::links_from(table, dat::motion_key(stance, reach))
                .push_back({motions::ready, rise});
        }
    }
}

} // namespace acdream::demogen::human
