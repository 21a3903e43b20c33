#include "acdream/protocol/messages.hpp"

#include "chat_fields.hpp"
#include "combat_fields.hpp"
#include "inventory_fields.hpp"
#include "login_fields.hpp"
#include "object_fields.hpp"
#include "player_fields.hpp"
#include "routes.hpp"

namespace acdream::protocol {
namespace {

template <class Message>
const Route<Message>* find_route(const Routes<Message>& routes, const Message& message) {
    for (const Route<Message>& route : routes) {
        if (route.blank.index() == message.index() && form_of(route.blank) == form_of(message)) {
            return &route;
        }
    }
    return nullptr;
}

template <class Message>
const Route<Message>& route_to_send(const Routes<Message>& routes, const Message& message) {
    const Route<Message>* route = find_route(routes, message);
    if (route == nullptr) {
        throw EncodeError{"an unknown message cannot be encoded"};
    }
    return *route;
}

template <class Message>
std::string_view name_in(const Routes<Message>& routes, const Message& message) {
    const Route<Message>* route = find_route(routes, message);
    return route != nullptr ? route->name : "Unknown";
}

MessageKind read_kind(Decoder& io) {
    MessageKind kind;
    io("opcode", kind.opcode);
    if (kind.opcode == event_opcode) {
        io.constant(0U); // The player.
    }
    if (kind.opcode == event_opcode || kind.opcode == action_opcode) {
        io.constant(0U); // A counter, which adds nothing to the order of arrival.
        io("type", kind.subtype.emplace());
    }
    return kind;
}

template <class Message>
void body_fields(auto& io, Message& message) {
    const auto visit_body = [&]<class Body>(Body& body) {
        if constexpr (!RecordOf<Body, Unknown>) {
            fields(io, body);
        }
    };
    std::visit(visit_body, message);
}

template <class Message>
Message decode_as(const Route<Message>& route, ByteView bytes) {
    Message message = route.blank;
    Decoder io{bytes, route.name};
    try {
        read_kind(io);
        body_fields(io, message);
        io.finish();
    } catch (const DecodeError& error) {
        const std::string_view joint = io.field().empty() ? "" : ", at field ";
        throw DecodeError{fmt::format("message {}{}{}", error.what(), joint, io.field())};
    }
    return message;
}

template <class Message>
Message decode(const Routes<Message>& routes, ByteView bytes) {
    const MessageKind kind = kind_of(bytes);
    for (const Route<Message>& route : routes) {
        if (route.kind == kind) {
            return decode_as(route, bytes);
        }
    }
    return Unknown{kind};
}

} // namespace

EncodedMessage encode(const ClientMessage& message, ActionStream& actions) {
    const Route<ClientMessage>& route = route_to_send(client_routes(), message);
    Encoder io{Charset::ascii};
    io("opcode", route.kind.opcode);
    if (route.kind.subtype) {
        io("counter", ++actions.sent);
        io("type", *route.kind.subtype);
    }
    body_fields(io, message);
    return {std::move(io).finish(), route.queue};
}

EncodedMessage encode(const ServerMessage& message, EventStream& events) {
    const Route<ServerMessage>& route = route_to_send(server_routes(), message);
    Encoder io{Charset::windows_1252};
    io("opcode", route.kind.opcode);
    if (route.kind.subtype) {
        io("player", events.player);
        io("counter", ++events.sent);
        io("type", *route.kind.subtype);
    }
    body_fields(io, message);
    return {std::move(io).finish(), route.queue};
}

ClientMessage decode_client_message(ByteView bytes) {
    return decode(client_routes(), bytes);
}

ServerMessage decode_server_message(ByteView bytes) {
    return decode(server_routes(), bytes);
}

MessageKind kind_of(ByteView bytes) {
    Decoder io{bytes, "message header"};
    return read_kind(io);
}

std::string to_string(const MessageKind& kind) {
    return kind.subtype ? fmt::format("0x{:04X}/0x{:04X}", kind.opcode, *kind.subtype)
                        : fmt::format("0x{:04X}", kind.opcode);
}

std::string_view name_of(const ClientMessage& message) {
    return name_in(client_routes(), message);
}

std::string_view name_of(const ServerMessage& message) {
    return name_in(server_routes(), message);
}

} // namespace acdream::protocol
