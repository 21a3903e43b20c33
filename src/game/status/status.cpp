// Small commands about the character itself: its age, being away, and PK Lite.
#include "protocol/status.hpp"

#include "game/features.hpp"

#include "acdream/core/text.hpp"

namespace acdream::game {
namespace {

struct Absence {
    bool is_away = false;
};

void print_age(const protocol::Age& age, Outbox& outbox) {
    outbox.tell(fmt::format("{} played for {}.", age.name.empty() ? "You have" : age.name + " has",
                            age.time));
}

/// With no words it goes back and forth.
void set_away(Absence& absence, Outbox& outbox, std::optional<std::string_view> words) {
    const bool is_switch =
        words && (equal_ignoring_case(*words, "on") || equal_ignoring_case(*words, "off"));
    if (words && !is_switch) {
        const bool has_prefix = lower_case(*words).starts_with("msg "); // As retail's is typed.
        outbox.send(protocol::SetAwayText{std::string{words->substr(has_prefix ? 4 : 0)}});
    }
    absence.is_away = words ? !equal_ignoring_case(*words, "off") : !absence.is_away;
    outbox.send(protocol::SetAway{absence.is_away});
    outbox.tell(absence.is_away ? "You are away, until you type /afk again." : "You are back.");
}

} // namespace

void add_status_feature(Features& features) {
    features.keep<Absence>();
    features.handlers.on(print_age);

    constexpr cmd::InChat as_in_retail = cmd::InChat::after_slash_or_at;
    cmd::Table& table = features.commands;
    table.begin_topic("About the character");
    table.add({.name = "age",
               .help = "Asks how long the character has been played.",
               .in_chat = as_in_retail},
              [](Outbox& outbox) { outbox.send(protocol::AskAge{}); });
    table.add(
        {.name = "birth", .help = "Asks when the character was made.", .in_chat = as_in_retail},
        [](Outbox& outbox) { outbox.send(protocol::AskBirth{}); });
    table.add({.name = "afk",
               .help = "Marks you as away, or as back. Any text but on or off is what tells are "
                       "answered with.",
               .arguments = {cmd::optional(cmd::line("TEXT"))},
               .in_chat = as_in_retail},
              set_away);
    table.add({.name = "pklite",
               .help = "Lets you fight others who have done the same, until you die or log off. "
                       "Nothing is lost by it.",
               .aliases = {"pkl"},
               .in_chat = as_in_retail},
              [](Outbox& outbox) { outbox.send(protocol::EnterPkLite{}); });
}

} // namespace acdream::game
