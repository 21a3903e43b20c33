// What each kind of spell does.
#include "combat.hpp"
#include "items.hpp"
#include "magic.hpp"
#include "rules.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::server {
namespace {

namespace spell_kind = rules::spell_kind;

struct KnownSpell {
    const dat::Spell& listed;
    const rules::SpellRule& rule;
};

KnownSpell known_spell(Realm& realm, std::uint32_t id) {
    return {*find_spell(realm, id), *find_spell_rule(realm, id)};
}

void tell_of_magic(const Realm& realm, const Player& player, std::string text) {
    tell(realm, player, protocol::SystemText{std::move(text), protocol::ChatType::magic});
}

void show_landing(const Realm& realm, const Entity& target, const KnownSpell& spell) {
    if (const std::uint32_t effect = spell.listed.effects[1]; effect != 0) {
        tell_witnesses(realm, target, protocol::PlayEffect{target.id(), effect});
    }
}

std::uint32_t roll_amount(Realm& realm, float most) {
    return static_cast<std::uint32_t>(
        std::lround(std::abs(most) * (1 - rules::damage_variance * roll(realm))));
}

std::uint32_t drained_from(std::uint32_t held) {
    return static_cast<std::uint32_t>(std::lround(rules::drained_share * static_cast<float>(held)));
}

rules::Stat vital_numbered(std::uint32_t id) {
    return {protocol::StatKind::vital, id};
}

/// Its start is kept as the time at which it began.
void enchant(const Realm& realm, Player& player, ObjectId caster, const KnownSpell& spell) {
    const bool is_helpful = (spell.listed.flags & rules::spell_flag::beneficial) != 0;
    protocol::Enchantment enchantment{
        .id = {static_cast<std::uint16_t>(spell.rule.id), 1},
        .category = static_cast<std::uint16_t>(spell.listed.category),
        .power = spell.listed.power,
        .duration_s = spell.rule.change_s,
        .caster = caster,
        .effect =
            spell.rule.change.effect | (is_helpful ? protocol::enchantment_effect::beneficial : 0),
        .key = spell.rule.change.key,
        .value = spell.rule.change.value,
        .spell_set = 0};
    tell(realm, player, enchantment);
    const auto foe = realm.fixtures.find(caster);
    tell_of_magic(realm, player,
                  foe != realm.fixtures.end()
                      ? fmt::format("{} casts {} on you.", foe->second.name(), spell.listed.name)
                      : spell.listed.name + " is on you.");
    enchantment.start_s = realm.now;
    auto& held = player.character->sheet.enchantments;
    std::erase_if(held,
                  [&](const protocol::Enchantment& other) { return other.id == enchantment.id; });
    held.push_back(enchantment);
}

void restore(Realm& realm, Player& player, const KnownSpell& spell, std::uint32_t amount) {
    const rules::Stat vital = vital_numbered(spell.rule.vital);
    const std::uint32_t before = player.character->sheet.current(vital);
    change_vital(realm, player, vital, amount);
    tell_of_magic(realm, player,
                  fmt::format("{} restores {} of your {}.", spell.listed.name,
                              player.character->sheet.current(vital) - before,
                              rules::name_of(realm.tables, vital)));
}

std::uint32_t drain_own(const Realm& realm, Player& player, const KnownSpell& spell) {
    const rules::Stat vital = vital_numbered(spell.rule.from_vital);
    const std::uint32_t amount = drained_from(player.character->sheet.current(vital));
    change_vital(realm, player, vital, -std::int64_t{amount});
    return amount;
}

void dispel_harm(const Realm& realm, Player& player, const KnownSpell& spell) {
    protocol::EnchantmentsEnded ended{.were_dispelled = true};
    std::erase_if(
        player.character->sheet.enchantments, [&ended](const protocol::Enchantment& held) {
            const bool is_harmful = (held.effect & protocol::enchantment_effect::beneficial) == 0;
            if (is_harmful) {
                ended.ids.push_back(held.id);
            }
            return is_harmful;
        });
    tell(realm, player, ended);
    tell_of_magic(
        realm, player,
        fmt::format("{} ends {} of the spells on you.", spell.listed.name, ended.ids.size()));
}

/// On a player, it goes on all that the player wears.
void temper(Realm& realm, const Player& player, const KnownSpell& spell, ObjectId target) {
    for (Item& item : realm.items) {
        if (item.kind->coverage != 0 &&
            (item.id == target || (item.holder == target && item.worn_slots != 0))) {
            item.spell_armour = static_cast<std::uint32_t>(spell.rule.change.value);
            item.spell_ends_at = realm.now + spell.rule.change_s;
            tell_of_magic(realm, player,
                          fmt::format("{} is on your {}.", spell.listed.name, item.kind->name));
        }
    }
}

void work_on_player(Realm& realm, const Player& caster, Player& player, const KnownSpell& spell) {
    show_landing(realm, player, spell);
    switch (spell.listed.kind) {
    case spell_kind::boost:
        return restore(realm, player, spell,
                       roll_amount(realm, static_cast<float>(spell.rule.most)));
    case spell_kind::transfer:
        return restore(realm, player, spell, drain_own(realm, player, spell));
    case spell_kind::dispel:
        return dispel_harm(realm, player, spell);
    case spell_kind::portal_sending:
        return teleport(realm, player, spell.rule.destination.value());
    case spell_kind::portal_recall:
        return player.character->tied_lifestone
                   ? teleport(realm, player, *player.character->tied_lifestone)
                   : tell_of_magic(realm, player, "You are tied to no lifestone.");
    default:
        return enchant(realm, player, caster.id(), spell);
    }
}

/// Here any harmful enchantment only softens a foe's blows.
void work_on_foe(Realm& realm, Player& caster, Fixture& body, Foe& foe, const KnownSpell& spell,
                 float most_damage) {
    constexpr float resisted_chance = 0.15F;
    provoke(realm, caster, body, foe);
    if ((spell.listed.flags & rules::spell_flag::resistible) != 0 &&
        roll(realm) < resisted_chance) {
        play_sound(realm, caster, dat::sound_kind::spell_resisted);
        tell_of_magic(realm, caster, fmt::format("{} resists {}.", body.name(), spell.listed.name));
        return;
    }
    show_landing(realm, body, spell);
    if (spell.rule.change.effect != 0) {
        foe.weakened_until = realm.now + spell.rule.change_s;
        tell_of_magic(realm, caster, fmt::format("{} is on {}.", spell.listed.name, body.name()));
        return;
    }
    const bool drains = spell.listed.kind == spell_kind::transfer;
    const std::uint32_t damage =
        drains ? drained_from(foe.health) : roll_amount(realm, most_damage);
    tell_of_magic(
        realm, caster,
        fmt::format("You hurt {} by {} with {}.", body.name(), damage, spell.listed.name));
    if (drains) {
        restore(realm, caster, spell, damage);
    }
    wound_foe(realm, caster, body, foe, damage);
}

} // namespace

void throw_bolts(Realm& realm, const Entity& caster, const Entity* target, std::uint32_t spell,
                 std::optional<float> most_damage) {
    constexpr float between_bolts_m = 0.8F;
    const rules::SpellRule* rule =
        find_spell(realm, spell) != nullptr ? find_spell_rule(realm, spell) : nullptr;
    const rules::ItemClass* kind =
        rule != nullptr ? find_class(realm, rule->bolts.class_id) : nullptr;
    if (kind == nullptr) {
        return;
    }
    const rules::SpellRule::Bolts& bolts = rule->bolts;
    const auto count = static_cast<float>(bolts.count);
    for (int number = 0; number < bolts.count; ++number) {
        const float from_middle = static_cast<float>(number) - std::floor(count / 2);
        launch(realm, caster, target,
               {.kind = kind,
                .speed_m_s = kind->speed_m_s,
                .falls = bolts.arcs,
                .most_damage = most_damage.value_or(static_cast<float>(rule->most)),
                .spell = spell,
                .turn_deg = from_middle * bolts.spread_deg / count,
                .aside_m = bolts.spread_deg == 0 ? from_middle * between_bolts_m : 0});
    }
}

void release_spell(Realm& realm, Player& player, std::uint32_t spell, ObjectId target) {
    const KnownSpell known = known_spell(realm, spell);
    const auto [body, foe] = find_foe(realm, target);
    const auto other = realm.players.find(target);
    if (known.listed.kind == spell_kind::life_projectile) {
        throw_bolts(realm, player, body, spell,
                    static_cast<float>(drain_own(realm, player, known)));
    } else if (known.rule.bolts.class_id != 0) {
        throw_bolts(realm, player, body, spell);
    } else if (known.listed.kind == spell_kind::portal_tie) {
        player.character->tied_lifestone = player.position();
        player.has_unsaved_changes = true;
        tell_of_magic(realm, player, "You are linked with the lifestone.");
    } else if (rules::target_of(known.listed) == rules::SpellTarget::item) {
        show_landing(realm, player, known);
        temper(realm, player, known, target);
    } else if (foe != nullptr) {
        work_on_foe(realm, player, *body, *foe, known, static_cast<float>(known.rule.most));
    } else if (other != realm.players.end()) {
        work_on_player(realm, player, other->second, known);
    }
}

void land_bolt_on_foe(Realm& realm, const Missile& bolt, Player& caster, Fixture& body, Foe& foe) {
    work_on_foe(realm, caster, body, foe, known_spell(realm, bolt.spell), bolt.most_damage);
}

void land_bolt_on_player(Realm& realm, const Missile& bolt, const Entity& caster, Player& player) {
    const KnownSpell spell = known_spell(realm, bolt.spell);
    show_landing(realm, player, spell);
    if (spell.rule.change.effect != 0) {
        enchant(realm, player, caster.id(), spell);
        return;
    }
    const std::uint32_t damage = roll_amount(realm, bolt.most_damage);
    tell_of_magic(
        realm, player,
        fmt::format("{} hurts you by {} with {}.", caster.name(), damage, spell.listed.name));
    wound_player(realm, caster, player, damage);
}

void expire_enchantments(const Realm& realm, Player& player) {
    std::erase_if(player.character->sheet.enchantments, [&](const protocol::Enchantment& held) {
        const bool is_over = realm.now >= held.start_s + held.duration_s || player.revives_at;
        if (is_over) {
            tell(realm, player, protocol::EnchantmentEnded{held.id});
            play_sound(realm, player, dat::sound_kind::spell_expired);
        }
        return is_over;
    });
}

float armour_from_spells(const Player& player) {
    constexpr std::uint32_t on_armour = 0x80;
    float armour = 0;
    for (const protocol::Enchantment& held : player.character->sheet.enchantments) {
        armour += (held.effect & on_armour) != 0 ? held.value : 0;
    }
    return armour;
}

} // namespace acdream::server
