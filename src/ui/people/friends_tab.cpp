#include "game/friends/friends.hpp"
#include "ui/people/tabs.hpp"

namespace acdream::ui {

void show_friends_tab(const View& view, std::string& typed) {
    const auto& friends = view.game.feature<game::Friends>();
    if (const auto name = field_and_button(view, "A player's name", typed, "Add")) {
        view.run("friends", game::FriendsVerb::add, *name);
    }
    const ScrollArea list{"friends", 0};
    for (const protocol::Friend& each : friends.all) {
        player_row(view, each.id, each.name, each.is_online ? "online" : "offline");
    }
    if (friends.all.empty()) {
        label("You are told when a friend logs in or off.", colour::dim);
    }
    if (!friends.squelches.by_player.empty()) {
        label("Squelched", colour::dim, Face::small);
    }
    for (const auto& [id, squelch] : friends.squelches.by_player) {
        const IdScope apart_from_friends{0};
        player_row(view, ObjectId{id}, squelch.name, game::extent_of(squelch));
    }
    separator();
    option_box(view, "appear-offline");
    option_box(view, "ignore-trades");
}

} // namespace acdream::ui
