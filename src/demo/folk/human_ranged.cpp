// Casting, shooting and throwing. A server names each gesture or aim as a pose to take and hold,
// lets fly once it is taken, and then names the next.
#include "dat/sound_kinds.hpp"
#include "demo/folk/posture.hpp"
#include "demo/motions.hpp"

namespace acdream::demogen::human {
namespace {

namespace sound = dat::sound_kind;

using Commands = std::vector<dat::MotionCommand>;

Commands commands_between(dat::MotionCommand first, dat::MotionCommand last) {
    Commands commands;
    for (dat::MotionCommand command = first; command <= last; ++command) {
        commands.push_back(command);
    }
    return commands;
}

/// It is reached through the steps, and held at the last.
void add_held_gesture(Assets& assets, dat::MotionTable& table,
                      std::span<const dat::MotionCommand> stances, const Commands& commands,
                      const Posture& guard, const std::vector<Step>& steps) {
    const Posture& held = steps.back().posture;
    const dat::Motion taking = add_motion(assets, guard, steps);
    const dat::Motion holding = add_motion(assets, held, {{held, 1}});
    const dat::Motion leaving = add_motion(assets, held, {{guard, 9}});
    for (const dat::MotionCommand stance : stances) {
        for (const dat::MotionCommand command : commands) {
            motions::add_pose(table, stance, command, taking, holding);
            motions::links_from(table, dat::motion_key(stance, command))
                .push_back({motions::ready, leaving});
        }
    }
}

Posture with_arms(Posture posture, const Limb& left, const Limb& right, float twist, float wrist) {
    posture.left_arm = left;
    posture.right_arm = right;
    posture.twist = twist;
    posture.wrist = wrist;
    return posture;
}

constexpr Posture braced{.left_leg = {18, 8, 18}, .right_leg = {-8, 9, 14}, .lean = 3};

/// Servers play these at twice the speed.
void add_casting(Assets& assets, dat::MotionTable& table) {
    constexpr dat::MotionCommand monsters_cast = 0x400000D3;
    const std::array stance{motions::with_wand};
    const Posture guard = with_arms(braced, {22, 26, 62}, {26, 14, 62}, -6, 45);
    const Posture gathered = with_arms(braced, {52, -8, 96}, {112, 34, 96}, -24, 10);
    Posture thrust = with_arms(braced, {-24, 34, 30}, {88, 0, 4}, 20, 125);
    thrust.left_leg = {36, 8, 34};
    thrust.lean = 12;
    const Posture at_heart = with_arms(braced, {34, -30, 112}, {34, -22, 112}, 0, 80);
    const Posture aloft = with_arms(braced, {148, 34, 14}, {160, 20, 10}, 0, 125);
    add_guard(assets, table, stance, guard);

    Commands outwards = commands_between(0x4000002E, 0x40000036);
    outwards.insert(outwards.end(), {0x4000002B, monsters_cast});
    add_held_gesture(assets, table, stance, outwards, guard, {{gathered, 24}, {thrust, 10}});
    add_held_gesture(assets, table, stance, {0x4000002C, 0x4000002D, 0x40000037}, guard,
                     {{aloft, 20}, {at_heart, 16}});
    add_held_gesture(assets, table, stance, {0x40000038, 0x40000039}, guard,
                     {{at_heart, 16}, {aloft, 20}});

    const Posture wide = with_arms(braced, {50, 70, 30}, {50, 70, 30}, 0, 60);
    const dat::Motion wind_up =
        add_motion(assets, guard, {{wide, 14, sound::wind_up}, {at_heart, 14}, {guard, 10}});
    for (const dat::MotionCommand command : commands_between(0x1000006F, 0x10000078)) {
        motions::links_from(table, dat::motion_key(motions::with_wand, motions::ready))
            .push_back({command, wind_up});
    }
}

void add_shooting(Assets& assets, dat::MotionTable& table) {
    constexpr dat::MotionCommand reload = 0x40000016;
    const Commands aims = commands_between(0x4000001E, 0x4000002A);

    const Posture guard = with_arms(braced, {48, 6, 22}, {22, 6, 70}, -14, 60);
    const Posture nocked = with_arms(braced, {88, 14, 4}, {76, -34, 36}, -20, 150);
    const Posture drawn = with_arms(braced, {90, 34, 0}, {74, 12, 128}, -34, 232);
    const Posture at_quiver = with_arms(braced, {52, 8, 20}, {140, 24, 120}, -14, 40);
    add_guard(assets, table, motions::with_bows, guard);
    add_held_gesture(assets, table, motions::with_bows, aims, guard,
                     {{nocked, 7}, {drawn, 11, sound::bow_pull}});
    add_held_gesture(assets, table, motions::with_bows, {reload}, guard, {{at_quiver, 16}});

    const Posture poised = with_arms(braced, {30, 18, 60}, {24, 18, 84}, -8, 50);
    const Posture wound = with_arms(braced, {70, 10, 20}, {150, 30, 95}, -28, 20);
    const Posture thrown = with_arms(braced, {-20, 26, 40}, {84, -6, 8}, 22, 120);
    const Posture at_belt = with_arms(braced, {30, 18, 60}, {-18, 16, 50}, -8, 30);
    add_guard(assets, table, motions::throwing, poised);
    add_held_gesture(assets, table, motions::throwing, aims, poised,
                     {{wound, 11}, {thrown, 4, sound::thrown_release}});
    add_held_gesture(assets, table, motions::throwing, {reload}, poised, {{at_belt, 16}});
}

} // namespace

void add_ranged_stances(Assets& assets, dat::MotionTable& table) {
    add_casting(assets, table);
    add_shooting(assets, table);
}

} // namespace acdream::demogen::human
