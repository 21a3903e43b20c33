// The spells that are on the character, as a player reads them.
#pragma once

#include "game/magic/spellbook.hpp"

namespace acdream::game {

struct ActiveSpell {
    SpellId id;
    bool is_helpful = false;
    std::optional<double> left_s; ///< None while an item keeps it up.
    SpellId overridden_by;        ///< None while it takes effect.
};

/// Without vitae and cooldowns. The harmful come first, and then those that end soonest.
PooledVector<ActiveSpell> active_spells(const rules::Sheet& sheet);

/// Such as "1:05:00", "0:42" or "while worn".
std::string time_left_text(std::optional<double> left_s);

void add_enchantment_commands(Features& features);

} // namespace acdream::game
