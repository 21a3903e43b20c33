// Between the released variants and AnyValue.
#pragma once

#include "acdream/game/events.hpp"

namespace acdream::compat {

protocol::AnyMessage as_any(const protocol::ServerMessage& message);
protocol::AnyMessage as_any(const protocol::ClientMessage& message);

/// These are none for a message that the first release did not have.
std::optional<protocol::ServerMessage> as_server_message(const protocol::AnyMessage& message);
std::optional<protocol::ClientMessage> as_client_message(const protocol::AnyMessage& message);

/// These append the ones that the first release had.
void append_released(std::vector<protocol::ClientMessage>& to,
                     std::span<const protocol::AnyMessage> messages);
void append_released(std::vector<game::Event>& to, std::span<const game::AnyEvent> events);

} // namespace acdream::compat
