// Messages about the fellowship: up to nine players who hunt together and share experience.
#pragma once

#include "acdream/core/ids.hpp"

#include <array>
#include <map>
#include <string>
#include <vector>

namespace acdream::protocol {

struct Fellow {
    std::uint32_t level = 0;
    std::array<std::uint32_t, 3> max_vitals{}; ///< Health, stamina and mana, as are the next.
    std::array<std::uint32_t, 3> vitals{};
    std::uint32_t shares_loot = 0; ///< ACE's has nothing to do with loot.
    std::string name;
};

/// ACE: GameEventFellowshipFullUpdate.
struct FellowshipState {
    std::map<std::uint32_t, Fellow> fellows; ///< By id. The player is among them.
    std::string name;
    ObjectId leader;
    bool shares_experience = false;
    bool shares_evenly = false;  ///< Or else by level.
    bool is_open = false;        ///< Any fellow may recruit.
    bool is_locked = false;      ///< By a quest, so that nobody can join.
    std::vector<std::byte> rest; ///< Who has left a locked one, and the quests' locks.
};

/// Server: one has joined, or its level or its vitals have changed.
/// ACE: GameEventFellowshipUpdateFellow.
struct FellowUpdate {
    ObjectId id;
    Fellow fellow;
    std::uint32_t reason = 0; ///< ACE: FellowUpdateType.
};

/// ACE: GameEventFellowshipFellowUpdateDone.
struct FellowUpdatesDone {};

/// ACE: GameEventFellowshipQuit, GameEventFellowshipDismiss.
struct FellowLeft {
    ObjectId id;
    bool was_dismissed = false;
};

/// ACE: GameEventFellowshipDisband.
struct FellowshipDisbanded {};

/// Client: ACE does not check that the player is in none already.
/// ACE: GameActionFellowshipCreate.
struct CreateFellowship {
    std::string name;
    bool shares_experience = true;
};

/// ACE: GameActionFellowshipQuit.
struct QuitFellowship {
    bool disbands = false;
};

/// ACE: GameActionFellowshipRecruit, GameActionFellowshipDismiss,
/// GameActionFellowshipAssignNewLeader.
struct FellowRequest {
    enum class Kind { recruit, dismiss, make_leader };

    Kind kind = Kind::recruit;
    ObjectId id;
};

/// ACE: GameActionFellowshipChangeOpenness.
struct OpenFellowship {
    bool is_open = false;
};

/// Client: the fellows' vitals are sent only while this is on.
/// ACE: GameActionFellowshipUpdateRequest.
struct WatchFellows {
    bool is_on = false;
};

} // namespace acdream::protocol
