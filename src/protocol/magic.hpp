// Messages for casting, and for the spellbook that a server keeps with the character. A cast ends
// with UseDone. The messages about enchantments are in player.hpp.
#pragma once

#include "acdream/core/ids.hpp"

namespace acdream::protocol {

using SpellId = Id<struct SpellTag>;

/// Client: it needs the magic stance.
/// ACE: GameActionMagicCastTargetedSpell.
struct CastOn {
    ObjectId target;
    SpellId spell;
};

/// Client: for a spell with no target, such as a ring. ACE does not answer if it is not known.
/// ACE: GameActionMagicCastUnTargetedSpell.
struct CastAround {
    SpellId spell;
};

/// Server: the book has gained or lost a spell.
/// ACE: GameEventMagicUpdateSpell, GameEventMagicRemoveSpell.
struct SpellbookUpdate {
    std::uint16_t spell = 0;
    std::uint16_t layer = 0;
    bool is_forgotten = false;
};

/// Client: answered by SpellbookUpdate.
/// ACE: GameActionMagicRemoveSpellId.
struct ForgetSpell {
    SpellId spell;
};

// None of the rest is answered. They come back in the next PlayerDescription.

/// Client: bars and places count from 0.
/// ACE: GameActionAddSpellFavorite.
struct AddToSpellBar {
    SpellId spell;
    std::uint32_t place = 0;
    std::uint32_t bar = 0;
};

/// ACE: GameActionRemoveSpellFavorite.
struct RemoveFromSpellBar {
    SpellId spell;
    std::uint32_t bar = 0;
};

/// Client: which schools and levels the book lists.
/// ACE: GameActionSpellbookFilter.
struct SetSpellFilter {
    std::uint32_t bits = 0;
};

/// Client: how many of a component to buy up to. 0 is none.
/// ACE: GameActionSetDesiredComponentLevel.
struct SetComponentLevel {
    std::uint32_t class_id = 0;
    std::uint32_t amount = 0;
};

namespace magic_notice {
inline constexpr std::uint32_t lacks_components = 0x0400;
inline constexpr std::uint32_t lacks_mana = 0x0401;
inline constexpr std::uint32_t fizzled = 0x0402;
inline constexpr std::uint32_t lacks_target = 0x042C;
} // namespace magic_notice

} // namespace acdream::protocol
