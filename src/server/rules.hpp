// What happens in the world: the answers to players' actions, and what each tick does.
#pragma once

#include "protocol/travel.hpp"
#include "realm.hpp"

namespace acdream::server {

// fixtures.cpp

/// Throws std::invalid_argument, naming the object, for one that cannot exist.
void populate(Realm& realm, const std::vector<ObjectPlacement>& placements);

// movement.cpp

void act(Realm& realm, Player& player, const protocol::FinishedLoading& finished);
void act(Realm& realm, Player& player, const protocol::MoveToState& keys);
void act(Realm& realm, Player& player, const protocol::AutonomousPosition& report);
void act(Realm& realm, Player& player, const protocol::Jump& jump);
void adopt_reported_position(Realm& realm, Player& player);
void teleport(Realm& realm, Player& player, Position destination);

// use.cpp

void act(Realm& realm, Player& player, const protocol::Use& use);
void act(Realm& realm, Player& player, const protocol::UseWithTarget& use);

/// Whatever came of a use, ACE reports no error. Any other request that ends here has failed.
void end_use(const Realm& realm, Player& player);
void continue_use(Realm& realm, Player& player);

/// Returns true if the player has just come up to the target and faces it. Otherwise the player
/// sets off, and the request is made again on arrival.
bool approach(Realm& realm, Player& player, const Fixture& target,
              const protocol::AnyMessage& request);

/// Turns the player to the target. Returns how many seconds that takes.
double face(const Realm& realm, Player& player, const Entity& target);

/// Ends a use that the player was still walking to.
void abandon_walk(const Realm& realm, Player& player);

// portals.cpp

void enter_portal(Realm& realm, Player& player, const Portal& portal);

/// Takes the player through any portal that it touched on its way here from `from`.
void touch_portals(Realm& realm, Player& player, const Position& from);

// doors.cpp

inline constexpr std::uint32_t cannot_be_locked = 0x04B0;

void use_door(const Realm& realm, Entity& body, Door& door, const Player& player);

/// Returns the notice with which ACE refuses, or 0 if the key has turned.
std::uint32_t unlock_door(const Realm& realm, Fixture& fixture, const Player& player,
                          std::string_view key_code);
void advance_door(const Realm& realm, Entity& body, Door& door);

// villagers.cpp

/// Makes the villager stand and wait for a player who is coming over.
void detain_villager(const Realm& realm, Entity& body, Villager& villager);
void greet(const Realm& realm, Entity& body, Villager& villager, const Player& player);
void advance_villager(const Realm& realm, Entity& body, Villager& villager);

// chat.cpp

void act(Realm& realm, Player& player, const protocol::Talk& talk);
void act(Realm& realm, Player& player, const protocol::Tell& message);
void act(Realm& realm, Player& player, const protocol::Act& deed);

// errands.cpp

void say_to(const Realm& realm, const Entity& speaker, const Player& player,
            const std::string& text);
void present(Realm& realm, const Entity& giver, Player& player, rules::ItemStack gift);

/// It does nothing while another waits for its answer.
void ask_question(Realm& realm, const Entity& asker, Player& player, const std::string& text);
void offer_errand(Realm& realm, const Entity& body, const rules::Errand& errand, Player& player);
void act(Realm& realm, Player& player, const protocol::Answer& answer);
void act(Realm& realm, Player& player, const protocol::Give& give);
void expire_question(Realm& realm, Player& player);

// advancement.cpp

void change_vital(const Realm& realm, Player& player, rules::Stat vital, std::int64_t change);
void recover(const Realm& realm, Player& player);
void award_experience(const Realm& realm, Player& player, std::uint32_t amount);
void act(Realm& realm, Player& player, const protocol::Raise& raise);
void act(Realm& realm, Player& player, const protocol::TrainSkill& train);
void act(Realm& realm, Player& player, const protocol::SetOption& change);
void act(Realm& realm, Player& player, const protocol::SetShortcut& set);
void act(Realm& realm, Player& player, const protocol::ClearShortcut& clear);

// combat.cpp

void act(Realm& realm, Player& player, const protocol::SetCombatMode& change);
void act(Realm& realm, Player& player, const protocol::Attack& attack);
void act(Realm& realm, Player& player, const protocol::Shoot& shot);
void act(Realm& realm, Player& player, const protocol::CancelAttack& cancel);
void act(Realm& realm, Player& player, const protocol::WatchHealth& watch);
void continue_assault(Realm& realm, Player& player);

/// For a creature that has an enemy. It strikes back, but gives no chase.
void advance_foe(Realm& realm, Entity& body, Foe& foe);
void bury_and_respawn(Realm& realm);

// death.cpp

void use_lifestone(const Realm& realm, Player& player);
void kill(Realm& realm, Player& player, const std::string& words);
void act(Realm& realm, Player& player, const protocol::GiveUpLife& request);
void act(Realm& realm, Player& player, const protocol::RecallToLifestone& recall);
void act(Realm& realm, Player& player, const protocol::Recall& recall);

/// Stands up a player who has stooped, or lain dead, for long enough.
void raise_the_fallen(Realm& realm, Player& player);

// titles.cpp

void send_titles(const Realm& realm, const Player& player);

// server.cpp

/// Hands a message to the rule that answers it, if there is one.
void dispatch(Realm& realm, Player& player, const protocol::AnyMessage& message);

} // namespace acdream::server
