#include "acdream/game/game.hpp"

#include "compat/game/calls.hpp"
#include "compat/protocol/variants.hpp"

namespace acdream::game {

void Game::receive(const protocol::ServerMessage& message) {
    handle(compat::as_any(message));
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the signature is released.
void Game::command(Command command) {
    if (const auto* down = std::get_if<Press>(&command)) {
        press(down->control);
    } else if (const auto* up = std::get_if<Release>(&command)) {
        release(up->control);
    } else {
        run(compat::as_call(command));
    }
}

std::vector<protocol::ClientMessage> Game::take_messages() {
    std::vector<protocol::ClientMessage> messages;
    compat::append_released(messages, take_all_messages());
    return messages;
}

std::vector<Event> Game::take_events() {
    std::vector<Event> events;
    compat::append_released(events, take_all_events());
    return events;
}

} // namespace acdream::game
