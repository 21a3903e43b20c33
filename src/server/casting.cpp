// A cast, from the request to the release.
#include "combat.hpp"
#include "items.hpp"
#include "magic.hpp"
#include "rules.hpp"

#include <algorithm>

namespace acdream::server {
namespace {

namespace magic_notice = protocol::magic_notice;

constexpr float gesture_speed = 2;
constexpr double gesture_s = 0.6;
constexpr double cast_recovery_s = 1;
constexpr std::int64_t fizzle_mana = 5;
constexpr std::uint32_t unknown_spell_notice = 0x03FC;

/// Null for a thing in a pack, or for nothing.
const Entity* entity_numbered(const Realm& realm, ObjectId id) {
    if (const auto player = realm.players.find(id); player != realm.players.end()) {
        return &player->second;
    }
    const auto fixture = realm.fixtures.find(id);
    return fixture != realm.fixtures.end() ? &fixture->second : nullptr;
}

rules::Formula formula_for(const Realm& realm, const Player& player, const dat::Spell& spell) {
    const Item* focus = first_held(realm, player, rules::school_of(spell).focus_class);
    return focus != nullptr && focus->holder == player.id() ? rules::formula_with_focus(spell)
                                                            : rules::formula_of(spell);
}

bool has_components(const Realm& realm, const Player& player, const dat::Spell& spell) {
    const rules::Formula formula = formula_for(realm, player, spell);
    return std::ranges::all_of(formula, [&](std::uint32_t id) {
        return std::cmp_greater_equal(count_held(realm, player, realm.lore->component_class(id)),
                                      std::ranges::count(formula, id));
    });
}

bool is_fit_target(Realm& realm, const Player& player, const dat::Spell& spell, ObjectId target) {
    const Entity* entity = entity_numbered(realm, target);
    const Item* item = find_item(realm, target);
    switch (rules::target_of(spell)) {
    case rules::SpellTarget::none:
        return true;
    case rules::SpellTarget::caster:
        return target == player.id();
    case rules::SpellTarget::item:
        return target == player.id() || (item != nullptr && item->kind->coverage != 0);
    case rules::SpellTarget::portal:
        return entity != nullptr && entity->description.game.item_type == spell.target_type;
    default:
        return (spell.flags & rules::spell_flag::beneficial) != 0
                   ? realm.players.contains(target)
                   : find_foe(realm, target).second != nullptr;
    }
}

/// The notice with which ACE refuses, or 0.
std::uint32_t refusal_of(const Realm& realm, const Player& player, const dat::Spell& spell,
                         const Entity* target) {
    const rules::Sheet& sheet = player.character->sheet;
    if (player.casting || player.rises_at) {
        return protocol::notice_code::too_busy;
    }
    if (!has_components(realm, player, spell)) {
        return magic_notice::lacks_components;
    }
    if (target != nullptr && glm::length(offset(player.position(), target->position())) >
                                 rules::range_m_of(sheet, spell)) {
        return protocol::out_of_range_notice;
    }
    return sheet.current(rules::mana) < spell.mana ? magic_notice::lacks_mana : 0;
}

void burn_components(Realm& realm, Player& player, const dat::Spell& spell) {
    for (const std::uint32_t id : formula_for(realm, player, spell)) {
        const Item* stack = first_held(realm, player, realm.lore->component_class(id));
        if (stack != nullptr && roll(realm) < spell.component_loss) {
            tell(realm, player,
                 protocol::SystemText{fmt::format("The spell burns a {}.", stack->kind->name),
                                      protocol::ChatType::magic});
            take_away(realm, player, stack->id, 1);
        }
    }
}

void fizzle(const Realm& realm, Player& player) {
    change_vital(realm, player, rules::mana, -fizzle_mana);
    tell_witnesses(realm, player,
                   protocol::PlayEffect{player.id(), protocol::effect::fizzle, 0.5F});
    tell(realm, player, protocol::Notice{magic_notice::fizzled});
}

/// Returns how long it takes. The weakest scarab has no gesture.
double gesture_for(const Realm& realm, Player& player, std::uint32_t component) {
    const auto found = realm.lore->components.find(component);
    if (found == realm.lore->components.end() || protocol::shorten(found->second.gesture) == 0) {
        return 0;
    }
    set_motion(realm, player, holding(found->second.gesture, gesture_speed, stance_of(player)));
    return gesture_s;
}

void finish_gesture(Realm& realm, Player& player, const dat::Spell& spell, ObjectId target) {
    set_motion(realm, player, holding(protocol::command::ready, 1, stance_of(player)));
    burn_components(realm, player, spell);
    if (roll(realm) >= rules::chance_to_cast(realm.tables, player.character->sheet, spell)) {
        fizzle(realm, player);
    } else {
        change_vital(realm, player, rules::mana, -std::int64_t{spell.mana});
        release_spell(realm, player, spell.id, target);
    }
}

} // namespace

const dat::Spell* find_spell(Realm& realm, std::uint32_t id) {
    if (!realm.lore) {
        realm.lore = realm.world->library ? rules::read_spell_lore(*realm.world->library)
                                          : rules::SpellLore{};
    }
    return find_spell_rule(realm, id) != nullptr ? realm.lore->find({id}) : nullptr;
}

const rules::SpellRule* find_spell_rule(const Realm& realm, std::uint32_t id) {
    const auto found = std::ranges::find(realm.world->spells, id, &rules::SpellRule::id);
    return found != realm.world->spells.end() ? &*found : nullptr;
}

void act(Realm& realm, Player& player, const protocol::CastOn& cast) {
    const dat::Spell* spell = find_spell(realm, cast.spell.value);
    const Entity* target = entity_numbered(realm, cast.target);
    if (mode_of(player) != protocol::CombatMode::magic) {
        tell(realm, player, protocol::UseDone{});
    } else if (spell == nullptr ||
               std::ranges::count(player.character->grimoire.spells, spell->id) == 0) {
        tell(realm, player, protocol::UseDone{unknown_spell_notice});
    } else if (const std::uint32_t refusal = refusal_of(realm, player, *spell, target);
               refusal != 0) {
        tell(realm, player, protocol::UseDone{refusal});
    } else if (!is_fit_target(realm, player, *spell, cast.target)) {
        tell(realm, player,
             protocol::FlashText{fmt::format("{} does not work on that.", spell->name)});
        tell(realm, player, protocol::UseDone{});
    } else {
        const bool turns = target != nullptr && target != &player;
        player.casting = {spell->id, cast.target, Casting::Step::turning,
                          realm.now + (turns ? face(realm, player, *target) : 0)};
    }
}

void act(Realm& realm, Player& player, const protocol::CastAround& cast) {
    act(realm, player, protocol::CastOn{{}, cast.spell});
}

void continue_cast(Realm& realm, Player& player) {
    if (!player.casting || realm.now < player.casting->next_at) {
        return;
    }
    const Casting now = *player.casting;
    const dat::Spell& spell = *find_spell(realm, now.spell);
    const rules::Formula formula = rules::formula_of(spell);
    const auto go_on = [&](Casting::Step step, double seconds) {
        player.casting = {now.spell, now.target, step, realm.now + seconds};
    };
    switch (now.step) {
    case Casting::Step::turning:
        tell_witnesses(realm, player,
                       protocol::Speech{realm.lore->components[formula.at(1)].syllable,
                                        player.name(), player.id(),
                                        protocol::ChatType::spellcasting});
        return go_on(Casting::Step::winding_up, gesture_for(realm, player, formula.front()));
    case Casting::Step::winding_up:
        return go_on(Casting::Step::gesturing, gesture_for(realm, player, formula.back()));
    case Casting::Step::gesturing:
        go_on(Casting::Step::recovering, cast_recovery_s);
        return finish_gesture(realm, player, spell, now.target);
    case Casting::Step::recovering:
        player.casting.reset();
        return tell(realm, player, protocol::UseDone{});
    }
}

void spoil_cast(const Realm& realm, Player& player) {
    if (player.casting) {
        if (player.casting->step != Casting::Step::recovering) {
            fizzle(realm, player);
        }
        player.casting.reset();
        tell(realm, player, protocol::UseDone{});
    }
}

} // namespace acdream::server
