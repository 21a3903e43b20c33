// Speech, tells, and the commands that start with "@".
#include "rules.hpp"

#include "acdream/core/text.hpp"

namespace acdream::server {
namespace {

constexpr float hearing_range_m = 96;

/// On ACE only staff may use @teleloc. Here every player may.
void run_command(Realm& realm, Player& player, std::string_view line) {
    const std::string_view name = line.substr(0, line.find(' '));
    const auto reply = [&](std::string text) {
        tell(realm, player, protocol::SystemText{std::move(text), protocol::ChatType::help});
    };
    if (!equal_ignoring_case(name, "teleloc")) {
        reply(fmt::format("{}{}", protocol::unknown_command_preamble, name));
        return;
    }
    const std::optional<Position> destination = parse_location(line.substr(name.size()));
    if (destination && realm.world->has_cell && !realm.world->has_cell(destination->cell)) {
        reply(fmt::format("There is no cell {} in this world.", destination->cell));
    } else if (destination && is_plausible(*destination)) {
        teleport(realm, player, *destination);
    } else {
        reply("Usage: @teleloc CELL [X Y Z], and optionally a rotation W X Y Z");
    }
}

} // namespace

void act(Realm& realm, Player& player, const protocol::Talk& talk) {
    if (talk.text.starts_with('@')) {
        run_command(realm, player, std::string_view{talk.text}.substr(1));
        return;
    }
    const protocol::Speech speech{
        .text = talk.text, .speaker_name = player.name(), .speaker = player.id()};
    for (const auto& [id, listener] : realm.players) {
        if (glm::length(offset(player.position(), listener.position())) <= hearing_range_m) {
            tell(realm, listener, speech);
        }
    }
}

void act(Realm& realm, Player& player, const protocol::Tell& message) {
    for (const auto& [id, recipient] : realm.players) {
        if (!equal_ignoring_case(recipient.name(), trim(message.recipient))) {
            continue;
        }
        if (id != player.id()) {
            const std::string copy =
                fmt::format("You tell {}, \"{}\"", recipient.name(), message.text);
            tell(realm, player, protocol::SystemText{copy, protocol::ChatType::outgoing_tell});
        }
        tell(realm, recipient,
             protocol::HeardTell{.text = message.text,
                                 .speaker_name = player.name(),
                                 .speaker = player.id(),
                                 .recipient = id});
        return;
    }
    tell(realm, player, protocol::Notice{protocol::notice_code::character_not_available});
}

void act(Realm& realm, Player& player, const protocol::Act& deed) {
    tell_witnesses(realm, player,
                   protocol::Emote{player.id(), player.name(), deed.text, deed.is_pose});
}

} // namespace acdream::server
