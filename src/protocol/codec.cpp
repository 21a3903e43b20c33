#include "acdream/protocol/codec.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {
namespace {

const MessageRow& row_to_send(Direction direction, const AnyMessage& message) {
    const MessageRow* row = message_table().find(direction, message);
    if (row == nullptr) {
        throw EncodeError{"an unknown message cannot be encoded"};
    }
    return *row;
}

EncodedMessage finish_encoding(Encoder io, const MessageRow& row, const AnyMessage& message) {
    row.layout->write(io, message);
    return {std::move(io).finish(), static_cast<std::uint16_t>(row.queue)};
}

MessageKind read_kind(Decoder& io) {
    MessageKind kind;
    io("opcode", kind.opcode);
    if (kind.opcode == game_event_opcode) {
        io.constant(0U); // The player.
    }
    if (kind.opcode == game_event_opcode || kind.opcode == game_action_opcode) {
        io.constant(0U); // A counter, which adds nothing to the order of arrival.
        io("type", kind.subtype.emplace());
    }
    return kind;
}

} // namespace

EncodedMessage encode_for_server(const AnyMessage& message, ActionStream& actions) {
    const MessageRow& row = row_to_send(Direction::to_server, message);
    Encoder io{actions.is_windows_1252 ? Charset::windows_1252 : Charset::counted_utf8};
    io("opcode", row.kind.opcode);
    if (row.kind.subtype) {
        io("counter", ++actions.sent);
        io("type", *row.kind.subtype);
    }
    return finish_encoding(std::move(io), row, message);
}

EncodedMessage encode_for_client(const AnyMessage& message, EventStream& events) {
    const MessageRow& row = row_to_send(Direction::to_client, message);
    Encoder io{Charset::windows_1252};
    io("opcode", row.kind.opcode);
    if (row.kind.subtype) {
        io("player", events.player);
        io("counter", ++events.sent);
        io("type", *row.kind.subtype);
    }
    return finish_encoding(std::move(io), row, message);
}

AnyMessage decode_message(Direction direction, ByteView bytes) {
    const MessageKind kind = kind_of(bytes);
    const MessageRow* row = message_table().find(direction, kind);
    if (row == nullptr) {
        return Unknown{kind};
    }
    Decoder io{bytes, row->name,
               direction == Direction::to_server ? Charset::counted_utf8 : Charset::windows_1252};
    try {
        read_kind(io);
        AnyMessage message = row->read(io);
        io.finish();
        return message;
    } catch (const DecodeError& error) {
        const std::string_view joint = io.field().empty() ? "" : ", at field ";
        throw DecodeError{fmt::format("message {}{}{}", error.what(), joint, io.field())};
    }
}

MessageKind kind_of(ByteView bytes) {
    Decoder io{bytes, "message header"};
    return read_kind(io);
}

std::string to_string(const MessageKind& kind) {
    return kind.subtype ? fmt::format("0x{:04X}/0x{:04X}", kind.opcode, *kind.subtype)
                        : fmt::format("0x{:04X}", kind.opcode);
}

std::string_view message_name(Direction direction, const AnyMessage& message) {
    const MessageRow* row = message_table().find(direction, message);
    return row != nullptr ? row->name : "Unknown";
}

std::string message_json(Direction direction, const AnyMessage& message) {
    const MessageRow* row = message_table().find(direction, message);
    return row != nullptr ? row->layout->to_json(message) : "{}";
}

} // namespace acdream::protocol
