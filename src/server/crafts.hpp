// Recipes, tinkering and salvage.
#pragma once

#include "protocol/crafting.hpp"
#include "realm.hpp"

namespace acdream::server {

/// Tinkering first asks, with the odds, if the player's options say so.
void begin_craft(Realm& realm, Player& player, const protocol::UseWithTarget& use);
void finish_craft(Realm& realm, Player& player, const protocol::UseWithTarget& use);

void act(Realm& realm, Player& player, const protocol::Salvage& salvage);
void act(Realm& realm, Player& player, const protocol::AskItemMana& ask);

} // namespace acdream::server
