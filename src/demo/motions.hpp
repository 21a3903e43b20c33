// The motion commands that the demo's tables answer to. The numbers are AC's.
#pragma once

#include "acdream/dat/animation.hpp"
#include "acdream/dat/character.hpp"

#include <array>

namespace acdream::demogen::motions {

inline constexpr dat::MotionCommand at_peace = 0x8000003D;
inline constexpr dat::MotionCommand bare_handed = 0x8000003C;
inline constexpr dat::MotionCommand with_sword = 0x8000003E;
inline constexpr dat::MotionCommand with_sword_and_shield = 0x80000040;
inline constexpr dat::MotionCommand with_two_weapons = 0x80000046;
inline constexpr dat::MotionCommand with_wand = 0x80000049;
inline constexpr std::array<dat::MotionCommand, 2> with_both_hands{0x80000044, 0x80000045};

/// A bow and a crossbow; and a thrown weapon, an atlatl, and either of those with a shield.
inline constexpr std::array<dat::MotionCommand, 2> with_bows{0x8000003F, 0x80000041};
inline constexpr std::array<dat::MotionCommand, 3> throwing{0x80000047, 0x8000013B, 0x8000013C};

inline constexpr dat::MotionCommand ready = 0x41000003;
inline constexpr dat::MotionCommand walk_forward = 0x45000005;
inline constexpr dat::MotionCommand run_forward = 0x44000007;
inline constexpr dat::MotionCommand open = 0x4000000B;
inline constexpr dat::MotionCommand closed = 0x4000000C;
inline constexpr dat::MotionCommand turn_right = 0x6500000D;
inline constexpr dat::MotionCommand sidestep_right = 0x6500000F;
inline constexpr dat::MotionCommand falling = 0x40000015;
inline constexpr dat::MotionCommand wave = 0x13000087;
inline constexpr dat::MotionCommand bow = 0x1300007D;
inline constexpr dat::MotionCommand cheer = 0x1300004C;
inline constexpr dat::MotionCommand dead = 0x40000011;
inline constexpr dat::MotionCommand touch_lifestone = 0x10000057;

// The medium and the low blow follow each of these.
inline constexpr dat::MotionCommand slash_high = 0x1000005B;
inline constexpr dat::MotionCommand strike_high = 0x10000062;
inline constexpr dat::MotionCommand left_slash_high = 0x10000173;

/// From the floor, and from ever higher up.
inline constexpr std::array<dat::MotionCommand, 5> pick_ups{0x40000018, 0x40000136, 0x40000137,
                                                            0x40000138, 0x40000139};

/// Humans and creatures share it.
inline constexpr DataId combat_table{0x30000001};

constexpr std::uint32_t key(dat::MotionCommand motion) {
    return dat::motion_key(at_peace, motion);
}

/// A table with no motions yet, whose object starts in `first`.
inline dat::MotionTable table_starting_in(dat::MotionCommand first) {
    return {.default_stance = at_peace, .default_motions = {{at_peace, first}}};
}

/// The links that start at that key, to add to.
dat::Table<dat::MotionCommand, dat::Motion>& links_from(dat::MotionTable& table,
                                                        std::uint32_t from_key);

/// Adds a stance that stands in its own way. Like many of retail's it has no other cycle, and so
/// gets about as the peaceful one does.
void add_standing_stance(dat::MotionTable& table, dat::MotionCommand stance,
                         const dat::Motion& standing);

/// Adds a pose that is taken from standing, and then held.
void add_pose(dat::MotionTable& table, dat::MotionCommand stance, dat::MotionCommand pose,
              const dat::Motion& taking, const dat::Motion& holding);

/// A server deals the damage at that frame. The swing is heard just before.
void land_blow_at(dat::Animation& animation, std::size_t frame);

dat::CombatTable make_combat_table();

} // namespace acdream::demogen::motions
