// Spells. The messages and their order are ACE's; the sums are a simpler rule of our own.
#pragma once

#include "realm.hpp"

namespace acdream::server {

// casting.cpp

/// Each is null for a spell that the world lacks.
const dat::Spell* find_spell(Realm& realm, std::uint32_t id);
const rules::SpellRule* find_spell_rule(const Realm& realm, std::uint32_t id);

void act(Realm& realm, Player& player, const protocol::CastOn& cast);
void act(Realm& realm, Player& player, const protocol::CastAround& cast);
void continue_cast(Realm& realm, Player& player);

/// Ends any cast with a fizzle.
void spoil_cast(const Realm& realm, Player& player);

// spellbook.cpp

void teach_spell(Realm& realm, Player& player, std::uint32_t spell);
void use_scroll_or_gem(Realm& realm, Player& player, const Item& item);
void act(Realm& realm, Player& player, const protocol::ForgetSpell& forget);
void act(Realm& realm, Player& player, const protocol::AddToSpellBar& add);
void act(Realm& realm, Player& player, const protocol::RemoveFromSpellBar& remove);
void act(Realm& realm, Player& player, const protocol::SetSpellFilter& filter);
void act(Realm& realm, Player& player, const protocol::SetComponentLevel& level);

// spell_effects.cpp

/// Does what a spell does, once its cast has worked.
void release_spell(Realm& realm, Player& player, std::uint32_t spell, ObjectId target);
void throw_bolts(Realm& realm, const Entity& caster, const Entity* target, std::uint32_t spell,
                 std::optional<float> most_damage = {});
void land_bolt_on_foe(Realm& realm, const Missile& bolt, Player& caster, Fixture& body, Foe& foe);
void land_bolt_on_player(Realm& realm, const Missile& bolt, const Entity& caster, Player& player);
void expire_enchantments(const Realm& realm, Player& player);
float armour_from_spells(const Player& player);

} // namespace acdream::server
