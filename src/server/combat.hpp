// What melee, missiles and spells have in common.
#pragma once

#include "realm.hpp"

namespace acdream::server {

// combat.cpp

/// From 0 up to 1.
float roll(Realm& realm);

/// The fixture, if it is a living foe.
std::pair<Fixture*, Foe*> find_foe(Realm& realm, ObjectId id);

/// Tells the player its mode, and those near its stance.
void show_stance(const Realm& realm, Player& player);

/// The foe turns on the player.
void provoke(const Realm& realm, const Player& player, Fixture& body, Foe& foe);

// Each may kill. The second pair first see whether the blow lands, and tell the player of it.
void wound_foe(Realm& realm, Player& player, Fixture& body, Foe& foe, std::uint32_t damage);
void wound_player(Realm& realm, const Entity& attacker, Player& player, std::uint32_t damage);
void strike_foe(Realm& realm, Player& player, Fixture& body, Foe& foe, float most_damage);
void strike_player(Realm& realm, const Entity& attacker, Player& player, float most_damage);

// missiles.cpp

struct Shot {
    const rules::ItemClass* kind = nullptr; ///< Of what flies.
    float speed_m_s = 0;
    bool falls = false;
    float most_damage = 0;
    std::uint32_t spell = 0;
    float turn_deg = 0; ///< From the way to the target.
    float aside_m = 0;
};

/// With no target, it flies level, the way that the shooter faces.
void launch(Realm& realm, const Entity& shooter, const Entity* target, const Shot& shot);
void advance_missiles(Realm& realm);

/// What the player's weapon shoots or throws next. Null if there is none.
const Item* ammunition_of(const Realm& realm, const Player& player);

} // namespace acdream::server
