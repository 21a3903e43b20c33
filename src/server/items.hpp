// Items: in packs, on bodies, in chests and on the ground.
#pragma once

#include "realm.hpp"

namespace acdream::server {

// items.cpp

/// Each is null if there is none.
Item* find_item(Realm& realm, ObjectId id);
const rules::ItemClass* find_class(const Realm& realm, std::uint32_t id);

/// Over all of the player's stacks.
std::uint32_t count_held(const Realm& realm, const Player& player, std::uint32_t class_id);

/// Null if the player has none.
const Item* first_held(const Realm& realm, const Player& player, std::uint32_t class_id);

/// With any spell that is on it.
std::uint32_t armour_of(const Realm& realm, const Item& item);

bool can_be_worn_at(const rules::ItemClass& kind, std::uint32_t slots);

/// What an object directly holds or wears, in order.
std::vector<Item> items_in(const Realm& realm, ObjectId holder);

/// The player, chest or corpse that has the item, in a pack or not. None for one on the ground.
ObjectId keeper_of(const Realm& realm, const Item& item);

/// Makes an item, and tells nobody. Nothing is made of a class that the world lacks.
std::optional<Item> create_item(Realm& realm, rules::ItemStack stack, ObjectId holder);

/// With all that is in it.
void destroy_item(Realm& realm, ObjectId id);

protocol::ObjectDescription describe_item(const Item& item);
std::vector<protocol::ListedItem> list_of(const Realm& realm, ObjectId container);

/// Tells the player of everything in a container, and in the packs within it.
void show_contents(const Realm& realm, const Player& player, ObjectId container);

/// Makes an item in the player's main pack, and tells the player.
void hand_over(Realm& realm, Player& player, rules::ItemStack stack);

/// Takes so many from one of the player's stacks, and tells the player.
void take_away(Realm& realm, Player& player, ObjectId item, std::uint32_t amount);

void put_on_ground(Realm& realm, ObjectId item, const Position& position);

/// Works out the player's burden, look and stance from what it has, and tells of what has changed.
void note_belongings(Realm& realm, Player& player);

// item_moves.cpp

void act(Realm& realm, Player& player, const protocol::PutInContainer& put);
void act(Realm& realm, Player& player, const protocol::Wield& wield);
void act(Realm& realm, Player& player, const protocol::Drop& drop);
void act(Realm& realm, Player& player, const protocol::MergeStacks& merge);
void act(Realm& realm, Player& player, const protocol::SplitStack& split);
void act(Realm& realm, Player& player, const protocol::SplitOff& split);

// containers.cpp

void act(Realm& realm, Player& player, const protocol::CloseContainer& close);
void use_store(Realm& realm, Player& player, Entity& body, Store& store);
void leave_corpse(Realm& realm, const Entity& dead, std::span<const rules::ItemStack> loot);

/// Shuts what its viewer has left, restocks chests, brings back loose items and clears corpses.
void advance_stores(Realm& realm);

// appraisal.cpp

void act(Realm& realm, Player& player, const protocol::Examine& examine);

} // namespace acdream::server
