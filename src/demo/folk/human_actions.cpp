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

/// A posture, and how many frames it takes to reach.
struct Step {
    Posture posture;
    int frames = 0;
};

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
    return {.clips = {{assets.add(passing_through(from, steps))}}};
}

Posture on_guard(bool has_sword, float breath) {
    return {.left_leg = {24, 7, 26 + breath},
            .right_leg = {-6, 9, 22 + breath},
            .left_arm = has_sword ? Limb{10, 24, 60} : Limb{38, 6, 100},
            .right_arm = has_sword ? Limb{18, 16, 68 + breath} : Limb{20, 8, 112},
            .lean = 8 + breath / 2,
            .twist = -8,
            .wrist = has_sword ? 62.0F : 0};
}

/// `lowness` is 0 for a high blow, 1 for a medium one and 2 for a low one.
dat::Motion add_blow(Assets& assets, bool has_sword, float lowness) {
    constexpr int wind_up_frames = 11;
    constexpr int strike_frames = 5;
    const Posture guard = on_guard(has_sword, 0);
    Posture raised = guard;
    raised.right_arm =
        has_sword ? Limb{140 - 25 * lowness, 25 + 18 * lowness, 65} : Limb{-35, 18, 115};
    raised.twist = -26;
    raised.lean = 0;
    Posture struck = guard;
    struck.right_arm = {98 - 14 * lowness, -10, 6};
    struck.left_leg = {42 + 8 * lowness, 7, 40 + 14 * lowness};
    struck.right_leg = {-22, 9, 16 + 14 * lowness};
    struck.twist = 20;
    struck.lean = 14 + 9 * lowness;
    struck.wrist = has_sword ? 115 : 0;
    dat::Animation blow =
        passing_through(guard, {{raised, wind_up_frames}, {struck, strike_frames}, {guard, 14}});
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

void add_stance(Assets& assets, dat::MotionTable& table, dat::MotionCommand stance) {
    const bool has_sword = stance == motions::with_sword;
    const Posture guard = on_guard(has_sword, 0);
    motions::add_standing_stance(
        table, stance, add_motion(assets, guard, {{on_guard(has_sword, 4), 25}, {guard, 25}}));
    const dat::Motion drawing = add_motion(assets, standing(0), {{guard, 12}});
    motions::links_from(table, key(motions::ready)).push_back({stance, drawing});
    auto& from_guard = motions::links_from(table, dat::motion_key(stance, motions::ready));
    from_guard.push_back({motions::at_peace, add_motion(assets, guard, {{standing(0), 12}})});
    for (std::uint32_t lowness = 0; lowness < 3; ++lowness) {
        from_guard.push_back({(has_sword ? motions::slash_high : motions::strike_high) + lowness,
                              add_blow(assets, has_sword, static_cast<float>(lowness))});
    }
}

} // namespace

void add_actions(Assets& assets, dat::MotionTable& table) {
    add_peaceful_actions(assets, table);
    add_stance(assets, table, motions::bare_handed);
    add_stance(assets, table, motions::with_sword);

    const Posture rest = standing(0);
    const dat::Motion stoop = add_motion(assets, rest, {{stooping(), 10}});
    const dat::Motion rise = add_motion(assets, stooping(), {{rest, 10}});
    dat::Animation falling =
        passing_through(rest, {{between(rest, stooping(), 0.5F), 12}, {lying(), 18}});
    add_sound_at(falling, 4, dat::sound_kind::death);
    const dat::Motion fall{.clips = {{assets.add(falling)}}};
    const dat::Motion stooped = add_motion(assets, stooping(), {{stooping(), 1}});
    const dat::Motion fallen = add_motion(assets, lying(), {{lying(), 1}});
    for (const dat::MotionCommand stance :
         {motions::at_peace, motions::bare_handed, motions::with_sword}) {
        motions::add_pose(table, stance, motions::dead, fall, fallen);
        for (const dat::MotionCommand reach : motions::pick_ups) {
            motions::add_pose(table, stance, reach, stoop, stooped);
            motions::links_from(table, dat::motion_key(stance, reach))
                .push_back({motions::ready, rise});
        }
    }
}

} // namespace acdream::demogen::human
