// What a character knows of magic, and how it learns more.
#include "items.hpp"
#include "magic.hpp"

#include <algorithm>

namespace acdream::server {

void teach_spell(Realm& realm, Player& player, std::uint32_t spell) {
    std::vector<std::uint32_t>& known = player.character->grimoire.spells;
    const dat::Spell* listed = find_spell(realm, spell);
    if (listed != nullptr && std::ranges::count(known, spell) == 0) {
        known.push_back(spell);
        player.has_unsaved_changes = true;
        tell(realm, player, protocol::SpellbookUpdate{static_cast<std::uint16_t>(spell)});
        tell(realm, player, protocol::SystemText{fmt::format("You learn {}.", listed->name)});
    }
}

void use_scroll_or_gem(Realm& realm, Player& player, const Item& item) {
    constexpr std::uint32_t needs_training_from_power = 50;
    const dat::Spell* spell = find_spell(realm, item.kind->spell);
    const Character& character = *player.character;
    if (spell == nullptr) {
        return;
    }
    if (item.kind->item_type == protocol::item_type::gem) {
        release_spell(realm, player, spell->id, player.id());
    } else if (std::ranges::count(character.grimoire.spells, spell->id) > 0) {
        tell(realm, player, protocol::SystemText{"That spell is in your book already."});
        return;
    } else if (spell->power >= needs_training_from_power &&
               character.sheet.training_in(rules::school_of(*spell).skill) <
                   protocol::Training::trained) {
        tell(realm, player,
             protocol::SystemText{"You must be trained in its school to read that."});
        return;
    } else {
        teach_spell(realm, player, spell->id);
    }
    take_away(realm, player, item.id, 1);
}

void act(Realm& realm, Player& player, const protocol::ForgetSpell& forget) {
    if (std::erase(player.character->grimoire.spells, forget.spell.value) > 0) {
        player.has_unsaved_changes = true;
        tell(realm, player,
             protocol::SpellbookUpdate{.spell = static_cast<std::uint16_t>(forget.spell.value),
                                       .is_forgotten = true});
    }
}

void act(Realm& realm, Player& player, const protocol::AddToSpellBar& add) {
    if (add.bar < protocol::spell_bar_count && find_spell_rule(realm, add.spell.value) != nullptr) {
        act(realm, player, protocol::RemoveFromSpellBar{add.spell, add.bar});
        std::vector<std::uint32_t>& bar = player.character->grimoire.bars.at(add.bar);
        bar.insert(bar.begin() + std::min<std::ptrdiff_t>(add.place, std::ssize(bar)),
                   add.spell.value);
    }
}

void act(Realm& /*realm*/, Player& player, const protocol::RemoveFromSpellBar& remove) {
    if (remove.bar < protocol::spell_bar_count) {
        std::erase(player.character->grimoire.bars.at(remove.bar), remove.spell.value);
        player.has_unsaved_changes = true;
    }
}

void act(Realm& /*realm*/, Player& player, const protocol::SetSpellFilter& filter) {
    player.character->grimoire.filter = filter.bits;
    player.has_unsaved_changes = true;
}

void act(Realm& realm, Player& player, const protocol::SetComponentLevel& level) {
    auto& wanted = player.character->grimoire.wanted_components;
    wanted.erase(level.class_id);
    if (level.amount > 0 && find_class(realm, level.class_id) != nullptr) {
        wanted[level.class_id] = level.amount;
    }
    player.has_unsaved_changes = true;
}

} // namespace acdream::server
