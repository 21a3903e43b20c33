// What a client works out about a spell from the DAT files: its formula, whom it is for, and how
// likely it is to work.
#pragma once

#include "dat/catalogues.hpp"
#include "protocol/magic.hpp"

#include "acdream/dat/spell.hpp"
#include "acdream/rules/sheet.hpp"

namespace acdream::rules {

using protocol::SpellId;

/// The ids of its components, in order.
using Formula = std::vector<std::uint32_t>;

struct School {
    std::uint32_t number = 0; ///< As a spell gives it.
    std::string_view name;
    std::uint32_t skill = 0;
    std::uint32_t focus_class = 0;
    std::uint32_t augmentation = 0; ///< The whole-number property that does a focus's work.
    std::uint32_t filter_bit = 0;
};

inline constexpr School war_school{1, "War", 34, 15271, 297, 0x8};
inline constexpr School life_school{2, "Life", 33, 15270, 296, 0x4};
inline constexpr School item_school{3, "Item", 32, 15269, 295, 0x2};
inline constexpr School creature_school{4, "Creature", 31, 15268, 294, 0x1};
inline constexpr School void_school{5, "Void", 43, 43173, 328, 0x2000};
inline constexpr std::array schools{war_school, life_school, item_school, creature_school,
                                    void_school};

inline constexpr int max_spell_level = 8;

constexpr std::uint32_t filter_bit_of_level(int level) {
    return 0x8U << level;
}

namespace spell_flag {
inline constexpr std::uint32_t resistible = 0x1;
inline constexpr std::uint32_t beneficial = 0x4;
inline constexpr std::uint32_t on_self = 0x8;
inline constexpr std::uint32_t not_indoors = 0x20;
inline constexpr std::uint32_t not_outdoors = 0x40;
inline constexpr std::uint32_t projectile = 0x100;
} // namespace spell_flag

/// ACE: SpellType. dat::Spell has the others.
namespace spell_kind {
inline constexpr std::uint32_t projectile = 2;
inline constexpr std::uint32_t boost = 3;
inline constexpr std::uint32_t transfer = 4;
inline constexpr std::uint32_t portal_tie = 5;
inline constexpr std::uint32_t portal_recall = 6;
inline constexpr std::uint32_t portal_sending = 8;
inline constexpr std::uint32_t dispel = 9;
inline constexpr std::uint32_t life_projectile = 10;
inline constexpr std::uint32_t enchanting_projectile = 15;
} // namespace spell_kind

inline constexpr std::uint32_t prismatic_taper = 188;
inline constexpr DataId component_classes_id{0x27000002};

/// The tables about magic. What the files lack, or have damaged, is left out.
struct SpellLore {
    std::map<SpellId, dat::Spell> spells; ///< Only those with a name.
    std::map<std::uint32_t, dat::SpellComponent> components;
    std::map<std::uint32_t, std::uint32_t> component_classes; ///< By the component's id.

    /// Null if there is none.
    [[nodiscard]] const dat::Spell* find(SpellId id) const;
    [[nodiscard]] std::string component_name(std::uint32_t id) const;
    [[nodiscard]] std::uint32_t component_class(std::uint32_t id) const;
};

SpellLore read_spell_lore(const dat::Library& library);

/// One with a name of "Unknown" if the number is none of the five.
const School& school_of(const dat::Spell& spell);

/// As the table has it.
Formula formula_of(const dat::Spell& spell);

/// Give the spell its name and description first: they are the key.
void set_formula(dat::Spell& spell, const Formula& formula);

/// What a caster without the school's focus needs. The tapers differ from account to account.
Formula personal_formula(const dat::Spell& spell, std::string_view account);

Formula formula_with_focus(const dat::Spell& spell);

/// From 1 to 8, by its first scarab. It is 0 if it has none.
int level_of(const dat::Spell& spell);

enum class SpellTarget { none, caster, creature, item, portal };
SpellTarget target_of(const dat::Spell& spell);

/// From 0 to 1: that it does not fizzle. The target may still resist it.
float chance_to_cast(const Tables& tables, const Sheet& sheet, const dat::Spell& spell);

float range_m_of(const Sheet& sheet, const dat::Spell& spell);

} // namespace acdream::rules
