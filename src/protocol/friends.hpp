// Messages about friends, and about squelches: those whom the server is not to pass on.
#pragma once

#include "acdream/protocol/chat.hpp"

#include <map>
#include <vector>

namespace acdream::protocol {

struct Friend {
    ObjectId id;
    bool is_online = false;
    bool appears_offline = false;
    std::string name;
    std::vector<ObjectId> friends; ///< ACE leaves this and the next empty.
    std::vector<ObjectId> friend_of;
};

/// ACE: GameEventFriendsListUpdate.
struct FriendsUpdate {
    enum class Kind : std::uint32_t { all = 0, added = 1, removed = 2, came_or_went = 4 };

    std::vector<Friend> friends;
    Kind kind = Kind::all;
};

/// ACE: GameActionAddFriend.
struct AddFriend {
    std::string name;
};

/// ACE: GameActionRemoveFriend.
struct RemoveFriend {
    ObjectId id;
};

/// Client: it is not answered.
/// ACE: GameActionRemoveAllFriends.
struct RemoveAllFriends {};

/// ACE: FriendsOld.
struct OldFriendsCommand {
    std::vector<std::byte> bytes;
};

/// In a request to squelch, this stands for every kind of text.
inline constexpr ChatType all_chat_types{1};

struct Squelch {
    std::vector<std::uint32_t> masks; ///< The first has a bit for each ChatType.
    std::string name;
    bool is_for_account = false;
};

/// Server: all of them, after each change.
/// ACE: GameEventSetSquelchDB.
struct Squelches {
    std::map<std::uint32_t, Squelch> by_player;
    Squelch of_everyone;
};

/// ACE: GameActionModifyCharacterSquelch, GameActionModifyAccountSquelch,
/// GameActionModifyGlobalSquelch.
struct SetSquelch {
    enum class Scope { character, account, everyone };

    Scope scope = Scope::character;
    bool is_on = true;
    ObjectId id; ///< Without it the server goes by the name.
    std::string name;
    ChatType type = all_chat_types;
};

} // namespace acdream::protocol
