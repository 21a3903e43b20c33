#include "acdream/client/client.hpp"

#include "compat/protocol/variants.hpp"

namespace acdream::client {

PooledVector<protocol::ServerMessage> Session::receive(double now) {
    PooledVector<protocol::ServerMessage> released;
    for (const protocol::AnyMessage& message : receive_messages(now)) {
        if (std::optional<protocol::ServerMessage> known = compat::as_server_message(message)) {
            released.push_back(std::move(*known));
        }
    }
    return released;
}

void Session::send(const protocol::ClientMessage& message) {
    send_message(compat::as_any(message));
}

void Client::advance(double now, std::span<const game::Command> commands) {
    if (is_in_world()) {
        for (const game::Command& command : commands) {
            game_->command(command);
        }
    }
    advance(now);
}

std::span<const game::Event> Client::events() const {
    if (events_.empty()) {
        return {};
    }
    if (!released_events_) {
        std::vector<game::Event> released;
        compat::append_released(released, events_);
        released_events_ = std::make_shared<const std::vector<game::Event>>(std::move(released));
    }
    return *released_events_;
}

} // namespace acdream::client
