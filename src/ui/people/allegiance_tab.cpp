#include "game/allegiance/allegiance.hpp"
#include "ui/people/tabs.hpp"
#include "ui/questions.hpp"

namespace acdream::ui {
namespace {

void member_row(const View& view, const protocol::AllegianceMember& member, bool is_sworn) {
    const auto offer_to_break = [&] {
        if (is_sworn && menu_row("Break the oath")) {
            view.questions.ask({"Break the oath", fmt::format("Break with {}?", member.name),
                                "Break it", "Keep it", cmd::Call{"allegiance break", {member.id}}});
        }
    };
    player_row(view, member.id, member.name,
               fmt::format("level {}{}", member.level, member.is_online() ? "" : ", offline"),
               offer_to_break);
    if (is_tooltip_due()) {
        tooltip(fmt::format("Rank {}. Loyalty {}, Leadership {}. Has passed up {} experience.",
                            member.rank, member.loyalty, member.leadership,
                            grouped(member.experience_passed_up)));
    }
}

void show_kin(const View& view, const game::Kin& kin) {
    if (kin.patron != nullptr && kin.patron != kin.monarch) {
        label("Monarch", colour::dim, Face::small);
        member_row(view, *kin.monarch, false);
    }
    if (kin.patron != nullptr) {
        label(kin.patron == kin.monarch ? "Patron and monarch" : "Patron", colour::dim,
              Face::small);
        member_row(view, *kin.patron, true);
    }
    if (!kin.vassals.empty()) {
        label("Vassals", colour::dim, Face::small);
    }
    for (const protocol::AllegianceMember* vassal : kin.vassals) {
        member_row(view, *vassal, true);
    }
}

/// The server answers each in the chat.
void show_allegiance_buttons(const View& view) {
    const ButtonStyle style{.width = equal_width(3), .face = Face::small};
    if (button("Message", style)) {
        view.run("allegiance motd");
    }
    tooltip("Shows the message of the day in the chat.");
    same_line();
    if (button("Officers", style)) {
        view.run("allegiance officer");
    }
    tooltip("Lists them in the chat. /help allegiance has the commands for officers.");
    same_line();
    if (button("Hometown", style)) {
        view.run("hometown");
    }
    tooltip("Takes you there.");
}

} // namespace

void show_allegiance_tab(const View& view, std::string& typed) {
    const auto& allegiance = view.game.feature<game::Allegiance>();
    const game::Kin kin = allegiance.kin();
    const ScrollArea area{"allegiance", 0};
    if (kin.self == nullptr) {
        label("You belong to no allegiance. To join one, right-click a player and swear to them.",
              colour::dim);
    } else {
        label(allegiance.tree.name, colour::gold, Face::bold);
        label(fmt::format("Members: {}. Your rank: {}. Your followers: {}.",
                          allegiance.tree.member_count, kin.self->rank,
                          allegiance.tree.follower_count),
              colour::dim, Face::small);
        show_kin(view, kin);
        show_allegiance_buttons(view);
    }
    if (kin.self != nullptr && kin.self == kin.monarch) {
        if (const auto text = field_and_button(view, "Message of the day", typed, "Set")) {
            view.run("allegiance motd", protocol::AllegianceRequest::Kind::set_motd, *text);
        }
    }
    separator();
    option_box(view, "ignore-allegiances");
    option_box(view, "hear-logins");
}

} // namespace acdream::ui
