#include "game/magic/spellbook.hpp"

#include "game/character/belongings.hpp"

#include <algorithm>

namespace acdream::game {

void Spellbook::on_description(const protocol::PlayerDescription& player) {
    if (auto belongings = readable_belongings(player)) {
        grimoire_ = std::move(belongings->grimoire);
    }
}

/// ACE leaves a forgotten spell on the bars, so we take it off.
void Spellbook::on_update(const protocol::SpellbookUpdate& update) {
    std::erase(grimoire_.spells, update.spell);
    if (update.is_forgotten) {
        for (std::size_t bar = 0; bar < protocol::spell_bar_count; ++bar) {
            take_off_bar({update.spell}, bar);
        }
        outbox_.tell(fmt::format("You have forgotten {}.", name_of({update.spell})),
                     protocol::ChatType::magic);
    } else {
        grimoire_.spells.push_back(update.spell);
    }
}

const rules::SpellLore& Spellbook::lore() const {
    if (!lore_) {
        lore_ = rules::read_spell_lore(loader_.assets().library());
    }
    return *lore_;
}

std::string Spellbook::name_of(SpellId id) const {
    const dat::Spell* spell = lore().find(id);
    return spell != nullptr ? spell->name : fmt::format("Spell {}", id.value);
}

bool Spellbook::knows(SpellId id) const {
    return std::ranges::find(grimoire_.spells, id.value) != grimoire_.spells.end();
}

const Object* Spellbook::held_wand() const {
    const std::vector<const Object*> worn = inventory_.worn();
    const auto wand = std::ranges::find(worn, protocol::slot::wand, [](const Object* item) {
        return item->description.game.wielded_slots.value_or(0);
    });
    return wand != worn.end() ? *wand : nullptr;
}

bool Spellbook::is_from_wand(SpellId id) const {
    const Object* wand = knows(id) ? nullptr : held_wand();
    return wand != nullptr && wand->description.game.spell == id.value;
}

std::vector<const dat::Spell*> Spellbook::castable() const {
    std::vector<std::uint32_t> ids = grimoire_.spells;
    const Object* wand = held_wand();
    if (const SpellId own{wand != nullptr ? wand->description.game.spell.value_or(0) : 0U};
        own && !knows(own)) {
        ids.push_back(own.value);
    }
    std::vector<const dat::Spell*> spells;
    for (const std::uint32_t id : ids) {
        if (const dat::Spell* spell = lore().find({id})) {
            spells.push_back(spell);
        }
    }
    std::ranges::sort(spells, {},
                      [](const dat::Spell* spell) { return std::tie(spell->name, spell->id); });
    return spells;
}

/// A focus works only from the main pack.
bool Spellbook::has_focus_for(const rules::School& school) const {
    const auto is_focus = [&](const auto& entry) {
        const protocol::GameData& data = entry.second.description.game;
        return data.class_id == school.focus_class && data.container == objects_.player_id();
    };
    return character_.sheet.number(school.augmentation) > 0 ||
           std::ranges::any_of(objects_.all(), is_focus);
}

std::uint32_t Spellbook::count_held(std::uint32_t class_id) const {
    std::uint32_t count = 0;
    for (const auto& [id, object] : objects_.all()) {
        const bool counts = object.description.game.class_id == class_id && inventory_.owns(object);
        count += counts ? object.count() : 0;
    }
    return count;
}

std::vector<ComponentNeed> Spellbook::needs_of(const dat::Spell& spell) const {
    std::vector<ComponentNeed> needs;
    if (is_from_wand({spell.id})) {
        return needs;
    }
    for (const std::uint32_t id : has_focus_for(rules::school_of(spell))
                                      ? rules::formula_with_focus(spell)
                                      : rules::personal_formula(spell, account_)) {
        if (const auto same = std::ranges::find(needs, id, &ComponentNeed::id);
            same != needs.end()) {
            ++same->needed;
        } else {
            needs.push_back({id, 1, count_held(lore().component_class(id))});
        }
    }
    return needs;
}

std::vector<std::string> Spellbook::missing_components(const dat::Spell& spell) const {
    std::vector<std::string> missing;
    for (const auto& [id, needed, held] : needs_of(spell)) {
        if (held < needed) {
            missing.push_back(fmt::format("{} {}", needed - held, lore().component_name(id)));
        }
    }
    return missing;
}

void Spellbook::take_off_bar(SpellId id, std::size_t bar) {
    if (std::erase(grimoire_.bars.at(bar), id.value) > 0) {
        outbox_.send(protocol::RemoveFromSpellBar{id, static_cast<std::uint32_t>(bar)});
    }
}

void Spellbook::put_on_bar(SpellId id, std::size_t bar, std::size_t place) {
    take_off_bar(id, bar);
    std::vector<std::uint32_t>& spells = grimoire_.bars.at(bar);
    const auto index = static_cast<std::uint32_t>(std::min(place, spells.size()));
    spells.insert(spells.begin() + index, id.value);
    outbox_.send(protocol::AddToSpellBar{id, index, static_cast<std::uint32_t>(bar)});
}

void Spellbook::set_filter(std::uint32_t bits) {
    grimoire_.filter = bits;
    outbox_.send(protocol::SetSpellFilter{bits});
}

void Spellbook::set_wanted(std::uint32_t class_id, std::uint32_t amount) {
    if (amount > 0) {
        grimoire_.wanted_components[class_id] = amount;
    } else {
        grimoire_.wanted_components.erase(class_id);
    }
    outbox_.send(protocol::SetComponentLevel{class_id, amount});
}

std::size_t Spellbook::chosen_place() const {
    return chosen_places_.at(chosen_bar_) % std::max<std::size_t>(spells_on_chosen_bar().size(), 1);
}

} // namespace acdream::game
