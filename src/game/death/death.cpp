#include "game/death/death.hpp"

#include "game/objects/changes.hpp"

#include "acdream/core/text.hpp"

namespace acdream::game {
namespace {

void print_kill(const protocol::Kill& kill, Outbox& outbox) {
    outbox.tell(kill.text, protocol::ChatType::combat);
}

void print_death(const protocol::PlayerDied& death, const PlayerId& player, Outbox& outbox) {
    // The victim and the killer are each sent a Kill as well.
    if (death.victim != player.id && death.killer != player.id) {
        outbox.tell(death.text, protocol::ChatType::combat);
    }
}

void give_up_life(Outbox& outbox, std::optional<std::string_view> confirmation) {
    if (equal_ignoring_case(confirmation.value_or(""), "now")) {
        outbox.send(protocol::GiveUpLife{});
    } else {
        outbox.tell("Dying can cost you items. If you mean it, type: /die now",
                    protocol::ChatType::help);
    }
}

} // namespace

void add_death_line_handlers(Handlers& handlers) {
    handlers.on(print_kill);
    handlers.on(print_death);
}

void add_death_feature(Features& features) {
    add_death_line_handlers(features.handlers);

    cmd::Table& table = features.commands;
    table.begin_topic("Death and recall");
    table.add({.name = "lifestone",
               .help = "Asks to be recalled to the lifestone, which takes some seconds.",
               .aliases = {"ls"},
               .in_chat = cmd::InChat::after_slash_or_at},
              [](Outbox& outbox) { outbox.send(protocol::RecallToLifestone{}); });
    table.add({.name = "die",
               .help = "Kills the character, which can cost items. Without \"now\" it only warns.",
               .arguments = {cmd::optional(cmd::line("now"))},
               .in_chat = cmd::InChat::after_slash_or_at},
              give_up_life);
}

} // namespace acdream::game
