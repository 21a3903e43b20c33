#include "game/friends/friends.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

/// Retail allows 50, and ACE has no limit.
constexpr std::size_t max_friends = 1000;

/// ACE itself says who has been added, has come or has gone.
void update_friends(const protocol::FriendsUpdate& update, Friends& friends) {
    using Kind = protocol::FriendsUpdate::Kind;
    if (update.kind == Kind::all) {
        friends.all.clear();
    }
    for (const protocol::Friend& changed : update.friends) {
        std::erase_if(friends.all, [&](const auto& each) { return each.id == changed.id; });
        if (update.kind != Kind::removed && friends.all.size() < max_friends) {
            friends.all.push_back(changed);
        }
    }
    std::ranges::sort(friends.all, {}, [](const protocol::Friend& each) {
        return std::pair{!each.is_online, std::string_view{each.name}};
    });
}

void print_friends(const Friends& friends, Outbox& outbox, bool only_online) {
    std::vector<std::string> names;
    for (const protocol::Friend& each : friends.all) {
        if (each.is_online || !only_online) {
            names.push_back(each.name + (each.is_online ? " (online)" : ""));
        }
    }
    const char* none = only_online ? "No friend is online." : "You have listed no friend.";
    outbox.tell(names.empty() ? none : "Friends: " + joined(names, ", "));
}

void remove_friend(const Friends& friends, Outbox& outbox, std::string_view name) {
    for (const protocol::Friend& each : friends.all) {
        if (equal_ignoring_case(each.name, name)) {
            outbox.send(protocol::RemoveFriend{each.id});
            return;
        }
    }
    cmd::fail(fmt::format("you have no friend named \"{}\"", name));
}

void change_friends(Friends& friends, Outbox& outbox, std::optional<FriendsVerb> given,
                    std::optional<std::string_view> name) {
    const FriendsVerb verb = given.value_or(FriendsVerb::list);
    if (verb == FriendsVerb::list || verb == FriendsVerb::online) {
        print_friends(friends, outbox, verb == FriendsVerb::online);
    } else if (verb == FriendsVerb::clear) {
        outbox.send(protocol::RemoveAllFriends{});
        friends.all.clear();
        outbox.tell("Your list of friends is now empty.");
    } else if (!name) {
        cmd::fail("that needs a player's name");
    } else if (verb == FriendsVerb::add) {
        outbox.send(protocol::AddFriend{std::string{*name}});
    } else {
        remove_friend(friends, outbox, *name);
    }
}

} // namespace

void add_friends_feature(Features& features) {
    features.keep<Friends>();
    features.handlers.on(update_friends);
    features.handlers.on(
        +[](const protocol::Squelches& all, Friends& friends) { friends.squelches = all; });

    cmd::Table& table = features.commands;
    table.begin_topic("Friends");
    table.add({.name = "show friends",
               .help = "Prints your friends, and who is online.",
               .fixed_values = {false}},
              print_friends);
    const cmd::Argument verb = cmd::choice({{"list", FriendsVerb::list},
                                            {"online", FriendsVerb::online},
                                            {"add", FriendsVerb::add},
                                            {"remove", FriendsVerb::remove},
                                            {"clear", FriendsVerb::clear}});
    table.add({.name = "friends",
               .help = "Lists your friends, or changes the list.",
               .arguments = {cmd::optional(verb), cmd::optional(cmd::line("NAME"))},
               .in_chat = cmd::InChat::after_slash_or_at},
              change_friends);
    add_squelch_commands(table);
}

} // namespace acdream::game
