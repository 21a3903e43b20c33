#include "game/fellowship/fellowship.hpp"
#include "game/options/options.hpp"
#include "ui/people/player_menu.hpp"
#include "ui/people/tabs.hpp"
#include "ui/questions.hpp"

namespace acdream::ui {
namespace {

void show_invite_button(const View& view, float width) {
    const game::Object* selected = view.find(view.game.selection().object);
    const auto& fellowship = view.game.feature<game::Fellowship>();
    const bool can_invite = selected != nullptr && is_other_player(view, *selected) &&
                            !fellowship.has(selected->id()) && fellowship.may_recruit();
    if (button("Invite", {width, enabled_if(can_invite, Look::lit)})) {
        view.run("fellowship recruit", selected->id());
    }
    tooltip(fellowship.may_recruit() ? "Select a player, and then invite them."
                                     : "Only the leader may invite.");
}

void show_founding(const View& view, std::string& typed) {
    const ScrollArea area{"founding", 0};
    label("You are in no fellowship.", colour::dim);
    if (view.game.feature<game::Options>().is_on("ignore-fellowships")) {
        label("Nobody can invite you while you ignore requests.", colour::warning);
    }
    option_box(view, "ignore-fellowships");
    option_box(view, "accept-fellowships");
    separator();
    if (const auto name = field_and_button(view, "Name a new one", typed, "Create")) {
        view.run("fellowship create", *name);
    }
    option_box(view, "share-experience");
    option_box(view, "share-loot");
    show_invite_button(view, width_left());
}

} // namespace

void show_fellowship_tab(const View& view, std::string& typed) {
    const auto& fellowship = view.game.feature<game::Fellowship>();
    const protocol::FellowshipState* state = fellowship.state();
    if (state == nullptr) {
        show_founding(view, typed);
        return;
    }
    const bool leads = fellowship.is_led_by_player();
    {
        const ScrollArea list{"fellows", 1.9F};
        label(state->name, colour::gold, Face::bold);
        label(fellowship.sharing(), colour::dim, Face::small);
        for (const auto& [id, fellow] : state->fellows) {
            player_row(view, ObjectId{id}, fellow.name,
                       fmt::format("{}level {}", id == state->leader.value ? "leader, " : "",
                                   fellow.level));
        }
        if (bool is_open = state->is_open; leads && tick_box("Any fellow may invite", is_open)) {
            view.run(is_open ? "fellowship open" : "fellowship close");
        }
    }
    const float width = equal_width(3);
    show_invite_button(view, width);
    same_line();
    if (button("Leave", {width})) {
        view.run("fellowship quit");
    }
    same_line();
    if (button("Disband", {width, enabled_if(leads)})) {
        view.questions.ask({"Disband", "End the fellowship for everybody in it?", "Disband it",
                            "Keep it", cmd::Call{"fellowship disband"}});
    }
}

} // namespace acdream::ui
