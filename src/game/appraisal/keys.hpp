// The properties that only appraisals hold. ACE: PropertyInt, PropertyFloat and their like.
#pragma once

#include <cstdint>

namespace acdream::game::appraised {

inline constexpr std::uint32_t int_species = 2;
inline constexpr std::uint32_t int_bonded = 33;
inline constexpr std::uint32_t int_magic_resistance = 36;
inline constexpr std::uint32_t int_lock_difficulty = 38;
inline constexpr std::uint32_t int_damage_type = 45;
inline constexpr std::uint32_t int_min_level = 86;
inline constexpr std::uint32_t int_max_level = 87;
inline constexpr std::uint32_t int_restored_vital = 89;
inline constexpr std::uint32_t int_boost = 90;
inline constexpr std::uint32_t int_max_uses = 91;
inline constexpr std::uint32_t int_uses_left = 92;
inline constexpr std::uint32_t int_workmanship = 105;
inline constexpr std::uint32_t int_spellcraft = 106;
inline constexpr std::uint32_t int_mana = 107;
inline constexpr std::uint32_t int_max_mana = 108;
inline constexpr std::uint32_t int_arcane_lore = 109;
inline constexpr std::uint32_t int_allegiance_rank = 110;
inline constexpr std::uint32_t int_portal_limits = 111;
inline constexpr std::uint32_t int_attuned = 114;
inline constexpr std::uint32_t int_magic_skill_level = 115;
inline constexpr std::uint32_t int_mana_cost = 117;
inline constexpr std::uint32_t int_slayer = 166;
inline constexpr std::uint32_t int_salvaged_items = 170;
inline constexpr std::uint32_t int_times_tinkered = 171;
inline constexpr std::uint32_t int_pick_chance = 173;
inline constexpr std::uint32_t int_pages = 174;
inline constexpr std::uint32_t int_max_pages = 175;
inline constexpr std::uint32_t int_magic_skill = 176;
inline constexpr std::uint32_t int_gem_count = 177;
inline constexpr std::uint32_t int_gem = 178;
inline constexpr std::uint32_t int_imbued = 179;
inline constexpr std::uint32_t int_keys = 193;
inline constexpr std::uint32_t int_elemental_bonus = 204;
inline constexpr std::uint32_t int_magic_attribute = 257;
inline constexpr std::uint32_t int_magic_attribute_level = 258;
inline constexpr std::uint32_t int_magic_vital = 259;
inline constexpr std::uint32_t int_magic_vital_level = 260;
inline constexpr std::uint32_t int_equipment_set = 265;
inline constexpr std::uint32_t int_seconds_left = 268;
inline constexpr std::uint32_t int_cleaving = 292;
inline constexpr std::uint32_t int_max_item_level = 319;
inline constexpr std::uint32_t int_armour_heritage = 324;
inline constexpr std::uint32_t int_use_skill = 366;
inline constexpr std::uint32_t int_use_skill_level = 367;
inline constexpr std::uint32_t int_use_specialised_skill = 368;
inline constexpr std::uint32_t int_use_level = 369;

inline constexpr std::uint32_t long_experience_cost = 3;

inline constexpr std::uint32_t float_mana_rate = 5;
inline constexpr std::uint32_t float_melee_defence = 29;
inline constexpr std::uint32_t float_mana_efficiency = 87;
inline constexpr std::uint32_t float_healing_factor = 100;
inline constexpr std::uint32_t float_critical_damage = 136;
inline constexpr std::uint32_t float_breaking_chance = 137;
inline constexpr std::uint32_t float_mana_conversion = 144;
inline constexpr std::uint32_t float_critical_chance = 147;
inline constexpr std::uint32_t float_missile_defence = 149;
inline constexpr std::uint32_t float_magic_defence = 150;
inline constexpr std::uint32_t float_spell_damage = 152;
inline constexpr std::uint32_t float_ignores_armour = 155;
inline constexpr std::uint32_t float_cooldown_s = 167;

inline constexpr std::uint32_t bool_locked = 3;
inline constexpr std::uint32_t bool_unlimited = 63;
inline constexpr std::uint32_t bool_sellable = 69;
inline constexpr std::uint32_t bool_retained = 91;

inline constexpr std::uint32_t string_profession = 5;
inline constexpr std::uint32_t string_scribe = 8;
inline constexpr std::uint32_t string_fellowship = 10;
inline constexpr std::uint32_t string_crafter = 25;
inline constexpr std::uint32_t string_destination = 38;
inline constexpr std::uint32_t string_tinkerer = 39;
inline constexpr std::uint32_t string_allegiance = 47;

} // namespace acdream::game::appraised
