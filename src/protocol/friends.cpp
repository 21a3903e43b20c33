#include "protocol/friends.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<Friend> auto& who) {
    io("id", who.id);
    io("is_online", who.is_online);
    io("appears_offline", who.appears_offline);
    io("name", who.name);
    io("friends", who.friends);
    io("friend_of", who.friend_of);
}

void fields(auto& io, RecordOf<FriendsUpdate> auto& update) {
    io("friends", update.friends);
    io("kind", update.kind);
}

void fields(auto& io, RecordOf<AddFriend> auto& add) {
    io("name", add.name);
}

void fields(auto& io, RecordOf<RemoveFriend> auto& remove) {
    io("id", remove.id);
}

void fields(auto& io, RecordOf<OldFriendsCommand> auto& command) {
    io.rest("bytes", command.bytes);
}

void fields(auto& io, RecordOf<Squelch> auto& squelch) {
    io("masks", squelch.masks);
    io("name", squelch.name);
    io("is_for_account", squelch.is_for_account);
}

void fields(auto& io, RecordOf<Squelches> auto& squelches) {
    io.constant(0U); // A table by account, which is always empty.
    io("by_player", squelches.by_player);
    io("of_everyone", squelches.of_everyone);
}

void fields(auto& io, RecordOf<SetSquelch> auto& set) {
    using enum SetSquelch::Scope;
    io("is_on", set.is_on);
    if (set.scope == character) {
        io("id", set.id);
    }
    if (set.scope != everyone) {
        io("name", set.name);
    }
    if (set.scope != account) {
        io("type", set.type);
    }
}

int form_of(const SetSquelch& set) {
    return static_cast<int>(set.scope);
}

void add_friends_messages(MessageTable& table) {
    using enum SetSquelch::Scope;
    table.add(game_event(0x0021, "FriendsListUpdate"), "FriendsUpdate", FriendsUpdate{});
    table.add(game_action(0x0018, "AddFriend"), "AddFriend", AddFriend{});
    table.add(game_action(0x0017, "RemoveFriend"), "RemoveFriend", RemoveFriend{});
    table.add(game_action(0x0025, "RemoveAllFriends"), "RemoveAllFriends", RemoveAllFriends{});
    table.add(client_message(0xF7CD, "FriendsOld", Queue::actions), "OldFriendsCommand",
              OldFriendsCommand{},
              "/friends does all that this older form did, and ACE refuses it");
    table.add(game_event(0x01F4, "SetSquelchDB"), "Squelches", Squelches{});
    table.add(game_action(0x0058, "ModifyCharacterSquelch"), "SetSquelch", SetSquelch{character});
    table.add(game_action(0x0059, "ModifyAccountSquelch"), "SetSquelch", SetSquelch{account});
    table.add(game_action(0x005B, "ModifyGlobalSquelch"), "SetSquelch", SetSquelch{everyone});
}

} // namespace acdream::protocol
