#include "game/death/death.hpp"

#include "game/character/character.hpp"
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

cmd::Task recall_to_lifestone(Outbox& outbox) {
    outbox.send(protocol::RecallToLifestone{});
    return until_teleported(outbox, "the server did not recall the character");
}

void print_corpse(const Character& character, Outbox& outbox) {
    constexpr std::uint32_t last_outdoor_death = 14; // ACE: PositionType.
    const auto& places = character.sheet.player.properties.positions;
    const auto found = places.find(last_outdoor_death);
    const auto coordinates =
        found != places.end() ? map_coordinates(found->second.cell) : std::nullopt;
    outbox.tell(coordinates ? fmt::format("Your last corpse outdoors was left at {}.", *coordinates)
                            : "The server knows of no corpse of yours outdoors.");
}

cmd::Task give_up_life(Outbox& outbox, std::optional<std::string_view> confirmation) {
    if (!equal_ignoring_case(confirmation.value_or(""), "now")) {
        outbox.tell("Dying can cost you items. If you mean it, type: /die now",
                    protocol::ChatType::help);
        return cmd::Task::done();
    }
    outbox.send(protocol::GiveUpLife{});
    return until_teleported(outbox, "the server did not let the character die");
}

} // namespace

cmd::Task until_teleported(Outbox& outbox, std::string failure) {
    // ACE takes about 15 s over a recall or a suicide, and then the destination must load.
    constexpr double recall_timeout_s = 40;
    const auto has_arrived = [arrivals = outbox.watch<Arrived>()](cmd::Elapsed /*elapsed*/) {
        const std::optional<Arrived> arrival = arrivals.take();
        return arrival && !arrival->is_correction;
    };
    return cmd::Task::until(has_arrived, {std::move(failure), recall_timeout_s});
}

void add_death_line_handlers(Handlers& handlers) {
    handlers.on(print_kill);
    handlers.on(print_death);
}

void add_death_feature(Features& features) {
    add_death_line_handlers(features.handlers);

    cmd::Table& table = features.commands;
    table.begin_topic("Death and recall");
    table.add({.name = "lifestone",
               .help = "Goes back to the lifestone, which takes some seconds.",
               .aliases = {"ls"},
               .in_chat = cmd::InChat::after_slash_or_at},
              recall_to_lifestone);
    table.add({.name = "die",
               .help = "Kills the character, which can cost items. Without \"now\" it only warns.",
               .arguments = {cmd::optional(cmd::line("now"))},
               .in_chat = cmd::InChat::after_slash_or_at,
               .callers = cmd::Callers::only_player},
              give_up_life);
    table.add(
        {.name = "corpse",
         .help = "Prints where you last died outdoors. A click on that has the radar point there.",
         .aliases = {"cor"},
         .in_chat = cmd::InChat::after_slash_or_at},
        print_corpse);
}

} // namespace acdream::game
