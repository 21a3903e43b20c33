// What happens in the world: the answers to players' actions, and what each tick does.
#pragma once

#include "realm.hpp"

namespace acdream::server {

// fixtures.cpp

/// Throws std::invalid_argument, naming the object, for one that cannot exist.
std::map<ObjectId, Fixture> make_fixtures(const std::vector<ObjectPlacement>& placements);

// movement.cpp

void act(Realm& realm, Player& player, const protocol::FinishedLoading& finished);
void act(Realm& realm, Player& player, const protocol::MoveToState& keys);
void act(Realm& realm, Player& player, const protocol::AutonomousPosition& report);
void act(Realm& realm, Player& player, const protocol::Jump& jump);
void adopt_reported_position(Realm& realm, Player& player);
void teleport(Realm& realm, Player& player, Position destination);

// use.cpp

void act(Realm& realm, Player& player, const protocol::Use& use);
void continue_use(Realm& realm, Player& player);

/// Ends a use that the player was still walking to.
void abandon_walk(const Realm& realm, Player& player);

// portals.cpp

void enter_portal(Realm& realm, Player& player, const Portal& portal);

/// Takes the player through any portal that it touched on its way here from `from`.
void touch_portals(Realm& realm, Player& player, const Position& from);

// doors.cpp

void use_door(const Realm& realm, Entity& body, Door& door);
void advance_door(const Realm& realm, Entity& body, Door& door);

// villagers.cpp

/// Makes the villager stand and wait for a player who is coming over.
void detain_villager(const Realm& realm, Entity& body, Villager& villager);
void greet(const Realm& realm, Entity& body, Villager& villager, const Player& player);
void advance_villager(const Realm& realm, Entity& body, Villager& villager);

// chat.cpp

void act(Realm& realm, Player& player, const protocol::Talk& talk);
void act(Realm& realm, Player& player, const protocol::Tell& message);

} // namespace acdream::server
