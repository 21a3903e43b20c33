// The keys of sound tables, which hooks and servers name. ACE: Sound.
#pragma once

#include "acdream/core/ids.hpp"

namespace acdream::dat {

/// Retail's table of the kinds from `enter_portal` to `last_thunder`.
inline constexpr DataId interface_sounds_id{0x2000004B};

/// Where AC has three of a kind, such as Wound1 to Wound3, this is the first.
namespace sound_kind {

inline constexpr std::uint32_t attack = 0x03;
inline constexpr std::uint32_t wound = 0x0C;
inline constexpr std::uint32_t death = 0x0F;
inline constexpr std::uint32_t swoosh = 0x1E;
inline constexpr std::uint32_t thump = 0x21;
inline constexpr std::uint32_t crossbow_release = 0x2A;
inline constexpr std::uint32_t bow_pull = 0x2B;
inline constexpr std::uint32_t bow_release = 0x2C;
inline constexpr std::uint32_t thrown_release = 0x2D;
inline constexpr std::uint32_t collision = 0x2F;
inline constexpr std::uint32_t hit_flesh = 0x30;
inline constexpr std::uint32_t hit_leather = 0x31;
inline constexpr std::uint32_t hit_chain = 0x32;
inline constexpr std::uint32_t hit_plate = 0x33;
inline constexpr std::uint32_t footstep = 0x37;
inline constexpr std::uint32_t heavy_footstep = 0x38; ///< ACE: Footstep2.
inline constexpr std::uint32_t light_footstep = 0x39; ///< ACE: Walk1.
inline constexpr std::uint32_t eat = 0x40;
inline constexpr std::uint32_t drink = 0x41;
inline constexpr std::uint32_t open = 0x42;
inline constexpr std::uint32_t close = 0x43;
inline constexpr std::uint32_t ambient = 0x46; ///< The first of eight.
inline constexpr std::uint32_t lifestone = 0x51;
inline constexpr std::uint32_t health_up = 0x56;
inline constexpr std::uint32_t health_down = 0x57;
inline constexpr std::uint32_t shield_up = 0x58;
inline constexpr std::uint32_t shield_down = 0x59;
inline constexpr std::uint32_t enchant_up = 0x5A;
inline constexpr std::uint32_t enchant_down = 0x5B;
inline constexpr std::uint32_t fizzle = 0x5E;
inline constexpr std::uint32_t launch = 0x5F;
inline constexpr std::uint32_t explode = 0x60;
inline constexpr std::uint32_t wind_up = 0x61; ///< ACE: TransUp. This use of it is the demo's.
inline constexpr std::uint32_t lock_picked = 0x69;

inline constexpr std::uint32_t enter_portal = 0x6A;
inline constexpr std::uint32_t leave_portal = 0x6B;
inline constexpr std::uint32_t question = 0x6C;
inline constexpr std::uint32_t error = 0x6D;
inline constexpr std::uint32_t button = 0x72;
inline constexpr std::uint32_t new_target = 0x75;
inline constexpr std::uint32_t roar = 0x76;
inline constexpr std::uint32_t bell = 0x77;
inline constexpr std::uint32_t squeal = 0x84;
inline constexpr std::uint32_t first_thunder = 0x85;
inline constexpr std::uint32_t last_thunder = 0x8A;

inline constexpr std::uint32_t raise_trait = 0x8B;
inline constexpr std::uint32_t wield = 0x8C;
inline constexpr std::uint32_t unwield = 0x8D;
inline constexpr std::uint32_t receive = 0x8E;
inline constexpr std::uint32_t pick_up = 0x8F;
inline constexpr std::uint32_t drop = 0x90;
inline constexpr std::uint32_t spell_resisted = 0x91;
inline constexpr std::uint32_t pick_failed = 0x92;
inline constexpr std::uint32_t unlocked = 0x93; ///< ACE: LockSuccess.
inline constexpr std::uint32_t locked_shut = 0x94;
inline constexpr std::uint32_t spell_expired = 0x96;
inline constexpr std::uint32_t out_of_mana = 0x97;

} // namespace sound_kind
} // namespace acdream::dat
