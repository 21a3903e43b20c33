// The table of spells.
#pragma once

#include "acdream/dat/common.hpp"

#include <array>
#include <optional>
#include <string>

namespace acdream::dat {

/// How long an enchantment lasts.
struct SpellDuration {
    double seconds = 0;
    float degrade_factor = 0;
    float degrade_limit = 0;
};

struct Spell {
    static constexpr std::uint32_t enchantment = 1;
    static constexpr std::uint32_t portal_summons = 7;
    static constexpr std::uint32_t fellowship_enchantment = 12;

    std::string name;
    std::string description;
    std::uint32_t school = 0;
    DataId icon;
    std::uint32_t category = 0;
    std::uint32_t flags = 0;
    std::uint32_t mana = 0;
    float range_m = 0;
    float range_per_skill_m = 0;
    std::uint32_t power = 0;
    float economy = 0;
    std::uint32_t formula_version = 0;
    float component_loss = 0;
    std::uint32_t kind = 0;
    std::uint32_t id = 0;
    std::optional<SpellDuration> duration;   ///< Of either kind of enchantment.
    std::optional<double> portal_lifetime_s; ///< Of a summons.
    std::array<std::uint32_t, 8> scrambled_components{};
    std::array<std::uint32_t, 3> effects{}; ///< On the caster, on the target, and of a fizzle.
    double recovery_s = 0;
    float recovery_amount = 0;
    std::uint32_t display_order = 0;
    std::uint32_t target_type = 0;
    std::uint32_t mana_per_target = 0;
};

inline constexpr DataId spell_table_id{0x0E00000E};

struct SpellTable {
    static constexpr RecordType type{"SpellTable", FileKind::portal, spell_table_id.value,
                                     spell_table_id.value};

    HashTable<std::uint32_t, Spell> spells;

    /// For each set of equipment, the spells that so many pieces of it give.
    HashTable<std::uint32_t, HashTable<std::uint32_t, std::vector<std::uint32_t>>> sets;
};

} // namespace acdream::dat
