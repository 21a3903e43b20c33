// Villagers who buy and sell, at ACE's prices. Unlike ACE's, they do not offer what they have
// bought.
#pragma once

#include "protocol/shop.hpp"
#include "realm.hpp"

namespace acdream::server {

/// The vendor must have a shop.
void show_stock(const Realm& realm, const Player& player, const Fixture& vendor);

void act(Realm& realm, Player& player, const protocol::Buy& buy);
void act(Realm& realm, Player& player, const protocol::Sell& sell);

} // namespace acdream::server
