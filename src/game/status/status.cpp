// Small commands about the character itself: its age, being away, and PK Lite.
#include "protocol/status.hpp"

#include "game/features.hpp"
#include "game/objects/nearby.hpp"
#include "game/options/options.hpp"
#include "game/status/daylight.hpp"

#include "acdream/core/text.hpp"

namespace acdream::game {
namespace {

constexpr cmd::InChat as_in_retail = cmd::InChat::after_slash_or_at;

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

void permit_looting(Outbox& outbox, bool is_withdrawn, std::string_view name) {
    outbox.send(protocol::PermitLooting{std::string{name}, is_withdrawn});
}

enum class Consent { on, off, who, clear, remove };

void consent(Options& options, Outbox& outbox, Consent verb, std::optional<std::string_view> name) {
    if (verb == Consent::on || verb == Consent::off) {
        const char* state = verb == Consent::on ? "on" : "off";
        options.set("accept-loot-permits", verb == Consent::on, outbox);
        outbox.tell(fmt::format("Accepting leave to loot corpses is {}.", state));
    } else if (verb != Consent::remove) {
        outbox.send(protocol::AskLootPermits{verb == Consent::clear});
    } else if (name) {
        outbox.send(protocol::DropLootPermit{std::string{*name}});
    } else {
        cmd::fail("remove needs a player's name");
    }
}

void toggle_daylight(Daylight& daylight, Outbox& outbox) {
    daylight.is_forced = !daylight.is_forced;
    outbox.tell(daylight.is_forced ? "It is always noon for you." : "The hours pass as usual.");
}

void print_versions(Outbox& outbox) {
    outbox.tell("acdream " ACDREAM_VERSION);
    outbox.send(protocol::AskServerVersion{});
}

/// The answer is seen at the next tick, which adds up to a thirtieth of a second.
cmd::Task ping(Outbox& outbox) {
    outbox.send(protocol::Ping{});
    const auto is_answered = [&outbox,
                              pongs = outbox.watch<protocol::Pong>()](cmd::Elapsed elapsed) {
        const bool has_come = pongs.take().has_value();
        if (has_come) {
            outbox.tell(fmt::format("The server answered in {:.0f} ms.", 1000 * elapsed.seconds));
        }
        return has_come;
    };
    return cmd::Task::until(is_answered, {"the server did not answer"});
}

void add_looting_and_local_commands(cmd::Table& table) {
    table.add({.name = "permit",
               .help = "Lets a player loot your corpse, or takes that back.",
               .arguments = {cmd::choice({{"add", false}, {"remove", true}}), cmd::line("NAME")},
               .in_chat = as_in_retail},
              permit_looting);
    table.add(
        {.name = "consent",
         .help = "Accepts such leave from others or not, lists who has given it, or drops it.",
         .arguments = {cmd::choice({{"on", Consent::on},
                                    {"off", Consent::off},
                                    {"who", Consent::who},
                                    {"clear", Consent::clear},
                                    {"remove", Consent::remove}}),
                       cmd::optional(cmd::line("NAME"))},
         .in_chat = as_in_retail},
        consent);
    table.add({.name = "day",
               .help = "Shows noon whatever the hour, or ends that.",
               .in_chat = as_in_retail},
              toggle_daylight);
    table.add({.name = "version",
               .help = "Prints the client's version, and asks for the server's.",
               .in_chat = as_in_retail},
              print_versions);
    table.add({.name = "ping", .help = "Prints how long the server takes to answer."}, ping);
    table.add({.name = "refresh-looks",
               .help = "Asks again what somebody looks like, if its clothes seem wrong.",
               .arguments = {object_in_sight("NAME")}},
              [](Outbox& outbox, ObjectId id) { outbox.send(protocol::AskAppearance{id}); });
}

} // namespace

void add_status_feature(Features& features) {
    features.keep<Absence>();
    features.keep<Daylight>();
    features.handlers.on(print_age);
    features.handlers.on(+[](const protocol::Pong& /*pong*/) {}); // `ping` watches for it.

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
               .in_chat = as_in_retail,
               .callers = cmd::Callers::only_player},
              set_away);
    table.add({.name = "pklite",
               .help = "Lets you fight others who have done the same, until you die or log off. "
                       "Nothing is lost by it.",
               .aliases = {"pkl"},
               .in_chat = as_in_retail},
              [](Outbox& outbox) { outbox.send(protocol::EnterPkLite{}); });
    add_looting_and_local_commands(table);
}

} // namespace acdream::game
