#include "demo/motions.hpp"

#include "demo/sounds/sounds.hpp"

#include <algorithm>

namespace acdream::demogen::motions {

dat::Table<dat::MotionCommand, dat::Motion>& links_from(dat::MotionTable& table,
                                                        std::uint32_t from_key) {
    const auto found = std::ranges::find_if(
        table.links, [from_key](const auto& entry) { return entry.key == from_key; });
    return found != table.links.end() ? found->value
                                      : table.links.insert(found, {from_key, {}})->value;
}

void add_standing_stance(dat::MotionTable& table, dat::MotionCommand stance,
                         const dat::Motion& standing) {
    table.default_motions.push_back({stance, ready});
    table.cycles.push_back({dat::motion_key(stance, ready), standing});
}

void add_pose(dat::MotionTable& table, dat::MotionCommand stance, dat::MotionCommand pose,
              const dat::Motion& taking, const dat::Motion& holding) {
    table.cycles.push_back({dat::motion_key(stance, pose), holding});
    links_from(table, dat::motion_key(stance, ready)).push_back({pose, taking});
}

void land_blow_at(dat::Animation& animation, std::size_t frame) {
    animation.flags |= dat::Animation::has_hooks;
    animation.poses.at(frame).hooks = {
        {dat::HookType::attack, dat::HookDirection::forward,
         dat::AttackHook{
             .left = {-0.5F, 0.87F}, .right = {0.5F, 0.87F}, .radius = 1.5F, .height = 1}}};
    constexpr std::size_t swoosh_frames = 5;
    add_sound_at(animation, frame - std::min(frame, swoosh_frames), dat::sound_kind::swoosh);
}

dat::CombatTable make_combat_table() {
    constexpr std::uint32_t punch = 1;
    constexpr std::uint32_t slash = 4;
    constexpr std::uint32_t thrust = 2;
    constexpr std::uint32_t kick = 8;
    constexpr std::uint32_t left_thrust = 0x200;
    constexpr std::uint32_t left_slash = 0x400;
    dat::CombatTable table;
    for (std::uint32_t lowness = 0; lowness < 3; ++lowness) {
        for (const dat::MotionCommand stance : {with_sword, with_sword_and_shield, with_two_weapons,
                                                with_both_hands[0], with_both_hands[1]}) {
            for (const std::uint32_t kind : {slash, thrust}) {
                table.manoeuvres.push_back({stance, lowness + 1, kind, 0, slash_high + lowness});
            }
        }
        for (const std::uint32_t kind : {left_slash, left_thrust}) {
            table.manoeuvres.push_back(
                {with_two_weapons, lowness + 1, kind, 0, left_slash_high + lowness});
        }
        for (const std::uint32_t kind : {punch, kick}) {
            table.manoeuvres.push_back({bare_handed, lowness + 1, kind, 0, strike_high + lowness});
        }
    }
    return table;
}

} // namespace acdream::demogen::motions
