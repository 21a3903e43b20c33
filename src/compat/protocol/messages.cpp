#include "acdream/protocol/messages.hpp"

#include "compat/protocol/variants.hpp"

namespace acdream::protocol {

EncodedMessage encode(const ClientMessage& message, ActionStream& actions) {
    return encode_for_server(compat::as_any(message), actions);
}

EncodedMessage encode(const ServerMessage& message, EventStream& events) {
    return encode_for_client(compat::as_any(message), events);
}

ClientMessage decode_client_message(ByteView bytes) {
    return compat::as_client_message(decode_message(Direction::to_server, bytes))
        .value_or(Unknown{kind_of(bytes)});
}

ServerMessage decode_server_message(ByteView bytes) {
    return compat::as_server_message(decode_message(Direction::to_client, bytes))
        .value_or(Unknown{kind_of(bytes)});
}

std::string_view name_of(const ClientMessage& message) {
    return message_name(Direction::to_server, compat::as_any(message));
}

std::string_view name_of(const ServerMessage& message) {
    return message_name(Direction::to_client, compat::as_any(message));
}

std::string to_json(const ClientMessage& message) {
    return message_json(Direction::to_server, compat::as_any(message));
}

std::string to_json(const ServerMessage& message) {
    return message_json(Direction::to_client, compat::as_any(message));
}

} // namespace acdream::protocol
