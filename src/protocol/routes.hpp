// Which kind of message on the wire is which struct.
#pragma once

#include "acdream/protocol/messages.hpp"

namespace acdream::protocol {

inline constexpr std::uint32_t event_opcode = 0xF7B0;
inline constexpr std::uint32_t action_opcode = 0xF7B1;

/// Ties a kind of message on the wire to the struct that holds it.
template <class Message>
struct Route {
    MessageKind kind;
    std::uint16_t queue = 0;
    std::string_view name;
    Message blank;
};

template <class Message>
using Routes = std::vector<Route<Message>>;

const Routes<ServerMessage>& server_routes();
const Routes<ClientMessage>& client_routes();

/// A few structs stand for several kinds of message, and one of their members says which.
int form_of(const ServerMessage& message);
int form_of(const ClientMessage& message);

} // namespace acdream::protocol
