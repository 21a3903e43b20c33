// A teacher's lesson, and the contract that one can come with.
#pragma once

#include "protocol/contracts.hpp"
#include "realm.hpp"

namespace acdream::server {

void offer_lesson(Realm& realm, const Entity& teacher, const rules::Lesson& lesson, Player& player);
void give_lesson(Realm& realm, const Entity& teacher, const rules::Lesson& lesson, Player& player);

void send_contracts(const Realm& realm, const Player& player);

/// It does nothing unless the player holds that contract.
void fulfil_contract(const Realm& realm, Player& player, std::uint32_t id);
void act(Realm& realm, Player& player, const protocol::AbandonContract& abandon);

} // namespace acdream::server
