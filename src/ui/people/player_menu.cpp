#include "ui/people/player_menu.hpp"

#include "game/allegiance/allegiance.hpp"
#include "game/fellowship/fellowship.hpp"
#include "game/friends/friends.hpp"
#include "ui/chat/chat_input.hpp"
#include "ui/questions.hpp"

#include <algorithm>

namespace acdream::ui {
namespace {

void show_choices_in_sight(const View& view, const game::Object& other) {
    const game::Object* self = view.find(view.game.player_id());
    if (self != nullptr && (self->killer_flags() & other.killer_flags()) != 0 &&
        menu_row("Attack")) {
        view.run("attack", other.id());
    }
    if (menu_row("Trade")) {
        view.run("trade-with", other.id());
    }
    const game::Kin kin = view.game.feature<game::Allegiance>().kin();
    const bool is_vassal =
        std::ranges::count(kin.vassals, other.id(), &protocol::AllegianceMember::id) > 0;
    if (kin.patron == nullptr && !is_vassal && menu_row("Swear allegiance")) {
        view.questions.ask({"Swear allegiance",
                            fmt::format("Ask {} to be your patron? A patron gains some experience "
                                        "whenever you do, and you lose none.",
                                        other.name()),
                            "Ask", "Not now", cmd::Call{"allegiance swear", {other.id()}}});
    }
}

void show_fellowship_choices(const View& view, ObjectId id) {
    const auto& fellowship = view.game.feature<game::Fellowship>();
    if (!fellowship.has(id) && fellowship.may_recruit() && menu_row("Invite to a fellowship")) {
        view.run("fellowship recruit", id);
    }
    if (fellowship.has(id) && fellowship.is_led_by_player()) {
        if (menu_row("Make the fellowship's leader")) {
            view.run("fellowship leader", id);
        }
        if (menu_row("Dismiss from the fellowship")) {
            view.run("fellowship dismiss", id);
        }
    }
}

} // namespace

bool is_other_player(const View& view, const game::Object& object) {
    return object.has_flag(protocol::description_flag::player) &&
           object.id() != view.game.player_id();
}

void show_player_choices(const View& view, ObjectId id, const std::string& name) {
    if (menu_row("Send a tell")) {
        begin_tell(view.chat, name);
    }
    show_fellowship_choices(view, id);
    if (const game::Object* other = view.find(id); other != nullptr && other->figure) {
        show_choices_in_sight(view, *other);
    }
    const auto& friends = view.game.feature<game::Friends>();
    const bool is_friend = std::ranges::count(friends.all, id, &protocol::Friend::id) > 0;
    if (menu_row(is_friend ? "Remove from friends" : "Add to friends")) {
        view.run("friends", is_friend ? game::FriendsVerb::remove : game::FriendsVerb::add, name);
    }
    const bool is_squelched = friends.squelch_of(name) != nullptr;
    if (menu_row(is_squelched ? "Unsquelch" : "Squelch")) {
        view.run(is_squelched ? "unsquelch" : "squelch", name);
    }
}

} // namespace acdream::ui
