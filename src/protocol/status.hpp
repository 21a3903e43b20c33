// Small requests about the character itself, and about the server. Most are answered in plain text.
#pragma once

#include <string>

namespace acdream::protocol {

/// Client: ACE ignores the name, and answers with Age.
/// ACE: GameActionQueryAge.
struct AskAge {
    std::string name;
};

/// Server: how long the character has been played, in words. The name is empty for oneself.
/// ACE: GameEventQueryAgeResponse.
struct Age {
    std::string name;
    std::string time;
};

/// ACE: GameActionQueryBirth.
struct AskBirth {
    std::string name;
};

/// ACE: GameActionSetAFKMode.
struct SetAway {
    bool is_away = false;
};

/// Client: what those who send a tell are answered meanwhile.
/// ACE: GameActionSetAFKMessage.
struct SetAwayText {
    std::string text;
};

/// Client: lets a player loot one's corpse, or takes that back.
/// ACE: GameActionAddPlayerPermission, GameActionRemovePlayerPermission.
struct PermitLooting {
    std::string name;
    bool is_withdrawn = false;
};

/// Client: about the leave that others have given this player.
/// ACE: GameActionDisplayPlayerConsentList, GameActionClearPlayerConsentList.
struct AskLootPermits {
    bool clears_them = false;
};

/// ACE: GameActionRemoveFromPlayerConsentList.
struct DropLootPermit {
    std::string name;
};

/// Client: answered by Pong.
/// ACE: GameActionPingRequest.
struct Ping {};

/// ACE: GameEventPingResponse.
struct Pong {};

/// ACE: GetServerVersion.
struct AskServerVersion {};

/// ACE: GameActionEnterPkLite.
struct EnterPkLite {};

} // namespace acdream::protocol
