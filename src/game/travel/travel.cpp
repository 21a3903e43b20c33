// The recalls other than the lifestone's, and the warnings of a portal storm.
#include "protocol/travel.hpp"

#include "game/death/death.hpp"

#include "acdream/game/chat.hpp"

namespace acdream::game {
namespace {

using protocol::RecallPlace;

/// A refusal comes at once, and spares a script the wait for a teleport.
cmd::Task recall_to(Outbox& outbox, RecallPlace place) {
    constexpr double refused_within_s = 2;
    outbox.send(protocol::Recall{place});
    const auto is_taken = [notices = outbox.watch<protocol::Notice>()](cmd::Elapsed elapsed) {
        if (notices.take()) {
            cmd::fail("the server refused the recall");
        }
        return elapsed.has_reached(refused_within_s);
    };
    return cmd::Task::without_timeout(is_taken).then(
        [arrival = until_teleported(outbox, "the server did not recall the character")] {
            return arrival;
        });
}

constexpr float max_coordinate = 101.9F;

void teleport_staff(Outbox& outbox, float north, float east) {
    constexpr float unit_m = 240;
    constexpr LandblockId middle_block{0x7F, 0x7F};
    constexpr float middle_in_block_m = 84;
    const glm::vec3 point{glm::vec2{east, north} * unit_m + middle_in_block_m, 0};
    if (const std::optional<CellId> cell = land_cell_at(middle_block, point)) {
        outbox.send(protocol::StaffTeleport{.position = position_in(*cell, middle_block, {point})});
    }
}

void warn_of_storm(const protocol::PortalStorm& storm, Outbox& outbox) {
    constexpr std::array words{
        "This place is crowded, and a portal storm is brewing.",
        "A portal storm is about to break. Leave now, or it may carry you off.",
        "The portal storm has carried you off.", "The portal storm has died down."};
    outbox.tell(words.at(static_cast<std::size_t>(storm.stage)), protocol::ChatType::magic);
}

} // namespace

void add_travel_feature(Features& features) {
    features.handlers.on(warn_of_storm);

    struct Way {
        const char* name;
        const char* alias;
        const char* place_name;
        RecallPlace place;
    };
    cmd::Table& table = features.commands;
    table.begin_topic("Other recalls");
    for (const auto& [name, alias, place_name, place] :
         {Way{"marketplace", "mp", "the marketplace", RecallPlace::marketplace},
          {"house-recall", "hr", "your house", RecallPlace::house},
          {"mansion-recall", "hom", "your monarch's mansion", RecallPlace::mansion},
          {"hometown", "alh", "your allegiance's hometown", RecallPlace::hometown},
          {"pkarena", "pka", "the arena for player killers", RecallPlace::pk_arena},
          {"pklarena", "pla", "the arena for PK Lite", RecallPlace::pk_lite_arena}}) {
        table.add({.name = name,
                   .help = fmt::format("Goes to {}, which takes some seconds.", place_name),
                   .aliases = {alias},
                   .in_chat = cmd::InChat::after_slash_or_at,
                   .fixed_values = {place}},
                  recall_to);
    }
    table.add_group({.name = "house",
                     .help = "Runs your house.",
                     .aliases = {"hou"},
                     .in_chat = cmd::InChat::after_slash_or_at});
    for (const auto& [name, place] : {std::pair{"house recall", RecallPlace::house},
                                      {"house mansion_recall", RecallPlace::mansion}}) {
        table.add({.name = name,
                   .help = "That recall, as retail's client spells it.",
                   .fixed_values = {place}},
                  recall_to);
    }
    table.add({.name = "staff-teleport",
               .help = "Takes a member of a server's staff to so many units north and east of the "
                       "map's middle. South and west are negative.",
               .arguments = {cmd::number("NORTH", -max_coordinate, max_coordinate),
                             cmd::number("EAST", -max_coordinate, max_coordinate)}},
              teleport_staff);
}

} // namespace acdream::game
