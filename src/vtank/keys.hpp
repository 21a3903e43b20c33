// The keys by which loot rules name an item's properties. Low ones are the game's own. The others
// are Decal's, for the fields of an object's description and of its appraisal.
#pragma once

#include <cstdint>

namespace acdream::vtank::key {

inline constexpr std::uint32_t name = 1;
inline constexpr std::uint32_t burden = 5;
inline constexpr std::uint32_t worn_slots = 10;
inline constexpr std::uint32_t value = 19;
inline constexpr std::uint32_t armour_level = 28;
inline constexpr std::uint32_t max_uses = 91;
inline constexpr std::uint32_t uses_left = 92;
inline constexpr std::uint32_t workmanship = 105;
inline constexpr std::uint32_t material = 131;
inline constexpr std::uint32_t times_tinkered = 171;
inline constexpr std::uint32_t imbued = 179;
inline constexpr std::uint32_t elemental_bonus = 204;

inline constexpr std::uint32_t melee_defence = 29;
inline constexpr std::uint32_t mana_conversion = 144;
inline constexpr std::uint32_t spell_damage = 152;

inline constexpr std::uint32_t first_float_of_decal = 0x0A000000;
inline constexpr std::uint32_t first_protection = first_float_of_decal;
inline constexpr std::uint32_t exact_workmanship = first_float_of_decal + 9;
inline constexpr std::uint32_t variance = first_float_of_decal + 11;
inline constexpr std::uint32_t attack_bonus = first_float_of_decal + 12;
inline constexpr std::uint32_t range = first_float_of_decal + 13;
inline constexpr std::uint32_t damage_bonus = first_float_of_decal + 14;

inline constexpr std::uint32_t plural_name = 0x0B000000;

inline constexpr std::uint32_t class_id = 0x0D000000;
inline constexpr std::uint32_t icon = class_id + 1;
inline constexpr std::uint32_t container = class_id + 2;
inline constexpr std::uint32_t item_slots = class_id + 4;
inline constexpr std::uint32_t pack_slots = class_id + 5;
inline constexpr std::uint32_t stack = class_id + 6;
inline constexpr std::uint32_t max_stack = class_id + 7;
inline constexpr std::uint32_t spell = class_id + 8;
inline constexpr std::uint32_t coverage = class_id + 13;
inline constexpr std::uint32_t valid_slots = class_id + 14;
inline constexpr std::uint32_t combat_use = class_id + 15;
inline constexpr std::uint32_t icon_effects = class_id + 16;
inline constexpr std::uint32_t ammunition = class_id + 17;
inline constexpr std::uint32_t target_types = class_id + 18;
inline constexpr std::uint32_t item_type = class_id + 26;
inline constexpr std::uint32_t flags = class_id + 27;
inline constexpr std::uint32_t spell_count = class_id + 30;
inline constexpr std::uint32_t weapon_speed = class_id + 31;
inline constexpr std::uint32_t weapon_skill = class_id + 32;
inline constexpr std::uint32_t damage_type = class_id + 33;
inline constexpr std::uint32_t damage = class_id + 34;
inline constexpr std::uint32_t icon_overlay = class_id + 41;
inline constexpr std::uint32_t icon_underlay = class_id + 42;

} // namespace acdream::vtank::key
