#include "acdream/protocol/messages.hpp"

#include "chat_fields.hpp"
#include "login_fields.hpp"
#include "object_fields.hpp"
#include "player_fields.hpp"

namespace acdream::protocol {
namespace {

constexpr std::uint32_t event_opcode = 0xF7B0;
constexpr std::uint32_t action_opcode = 0xF7B1;

constexpr std::uint16_t action_queue = 3;
constexpr std::uint16_t login_queue = 4;
constexpr std::uint16_t dat_queue = 5;
constexpr std::uint16_t interface_queue = 9;
constexpr std::uint16_t object_queue = 10;

constexpr MessageKind event(std::uint32_t type) {
    return {event_opcode, type};
}

constexpr MessageKind action(std::uint32_t type) {
    return {action_opcode, type};
}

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

const Routes<ServerMessage>& server_routes() {
    static const Routes<ServerMessage> routes{
        {{0xF7E5}, dat_queue, "DatQuery", DatQuery{}},
        {{0xF7EA}, dat_queue, "DatCheckDone", DatCheckDone{}},
        {{0xF658}, interface_queue, "CharacterList", CharacterList{}},
        {{0xF7E1}, interface_queue, "WorldInfo", WorldInfo{}},
        {{0xF643}, interface_queue, "CharacterCreated", CharacterCreated{}},
        {{0xF7DF}, interface_queue, "ReadyToEnter", ReadyToEnter{}},
        {{0xF653}, interface_queue, "LoggedOff", LoggedOff{}},
        {{0xF659}, interface_queue, "LoginError", LoginError{}},
        {{0xF7DC}, interface_queue, "Booted", Booted{}},
        {{0xF7C1}, interface_queue, "Banned", Banned{}},

        {{0xF746}, object_queue, "YouAre", YouAre{}},
        {event(0x0013), interface_queue, "PlayerDescription", PlayerDescription{}},

        {{0xF745}, object_queue, "CreateObject", CreateObject{}},
        {{0xF7DB}, object_queue, "RebuildObject", RebuildObject{}},
        {{0xF625}, object_queue, "AppearanceUpdate", AppearanceUpdate{}},
        {{0xF74B}, object_queue, "StateUpdate", StateUpdate{}},
        {{0xF747}, object_queue, "DeleteObject", DeleteObject{}},
        {{0xF74A}, object_queue, "PickedUp", PickedUp{}},
        {{0xF749}, object_queue, "Attached", Attached{}},
        {{0xF750}, object_queue, "PlaySound", PlaySound{}},
        {{0xF754}, object_queue, "PlayScript", PlayScript{}},
        {{0xF755}, object_queue, "PlayEffect", PlayEffect{}},
        {event(0x01C7), interface_queue, "UseDone", UseDone{}},

        {{0xF74C}, object_queue, "MotionUpdate", MotionUpdate{}},
        {{0xF748}, object_queue, "PositionUpdate", PositionUpdate{}},
        {{0xF74E}, object_queue, "VectorUpdate", VectorUpdate{}},
        {{0xF751}, object_queue, "Teleport", Teleport{}},

        {{0x02BB}, interface_queue, "Speech", Speech{}},
        {{0x02BC}, interface_queue, "Speech", Speech{.range_m = 0.0F}},
        {{0x01E0}, interface_queue, "Emote", Emote{}},
        {{0x01E2}, interface_queue, "Emote", Emote{.is_pose = true}},
        {event(0x02BD), interface_queue, "HeardTell", HeardTell{}},
        {{0xF7E0}, interface_queue, "SystemText", SystemText{}},
        {event(0x02EB), interface_queue, "FlashText", FlashText{}},
        {event(0x0004), interface_queue, "PopupText", PopupText{}},
        {event(0x028A), interface_queue, "Notice", Notice{}},
        {event(0x028B), interface_queue, "Notice", Notice{.argument = ""}},
    };
    return routes;
}

const Routes<ClientMessage>& client_routes() {
    static const Routes<ClientMessage> routes{
        {{0xF7E6}, dat_queue, "DatVersions", DatVersions{}},
        {{0xF7EA}, dat_queue, "DatCheckDone", DatCheckDone{}},
        {{0xF656}, login_queue, "CreateCharacter", CreateCharacter{}},
        {{0xF7C8}, login_queue, "RequestEntry", RequestEntry{}},
        {{0xF657}, login_queue, "EnterWorld", EnterWorld{}},
        {{0xF653}, login_queue, "LogOff", LogOff{}},
        {action(0x00A1), action_queue, "FinishedLoading", FinishedLoading{}},
        {action(0x0036), action_queue, "Use", Use{}},
        {action(0xF61C), action_queue, "MoveToState", MoveToState{}},
        {action(0xF753), action_queue, "AutonomousPosition", AutonomousPosition{}},
        {action(0xF61B), action_queue, "Jump", Jump{}},
        {action(0x0015), action_queue, "Talk", Talk{}},
        {action(0x005D), action_queue, "Tell", Tell{}},
    };
    return routes;
}

/// A few structs stand for two kinds of message, and one of their members says which.
bool is_second_form(const ServerMessage& message) {
    if (const auto* speech = std::get_if<Speech>(&message)) {
        return speech->range_m.has_value();
    }
    if (const auto* notice = std::get_if<Notice>(&message)) {
        return notice->argument.has_value();
    }
    const auto* emote = std::get_if<Emote>(&message);
    return emote != nullptr && emote->is_pose;
}

bool is_second_form(const ClientMessage& /*message*/) {
    return false;
}

template <class Message>
const Route<Message>* find_route(const Routes<Message>& routes, const Message& message) {
    for (const Route<Message>& route : routes) {
        if (route.blank.index() == message.index() &&
            is_second_form(route.blank) == is_second_form(message)) {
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
