// Messages to and from bytes. On the wire many travel inside a "game action" (from the client) or a
// "game event" (from the server); here those are messages like any other.
#pragma once

#include "acdream/core/any_value.hpp"
#include "acdream/core/bytes.hpp"

namespace acdream::protocol {

/// Holds one of the structs in the table of messages, or Unknown.
using AnyMessage = AnyValue;

enum class Direction { to_client, to_server };

/// What a message's first bytes say that it is.
struct MessageKind {
    std::uint32_t opcode = 0;
    std::optional<std::uint32_t> subtype; ///< Of a game action or event.

    bool operator==(const MessageKind&) const = default;
};

/// A message that we have no layout for. It cannot be encoded.
struct Unknown {
    MessageKind kind;
};

/// A message's bytes, and the queue that its fragments name.
struct EncodedMessage {
    Bytes bytes;
    std::uint16_t queue = 0;
};

/// Numbers the game actions of one connection.
struct ActionStream {
    std::uint32_t sent = 0;
    bool is_windows_1252 = false; ///< GDLE reads that, and ACE reads UTF-8.
};

/// Addresses and numbers the game events of one stay in the world.
struct EventStream {
    ObjectId player;
    std::uint32_t sent = 0;
};

/// These throw EncodeError for a value that does not fit its field, or for a struct that is no
/// message in that direction.
EncodedMessage encode_for_server(const AnyMessage& message, ActionStream& actions);
EncodedMessage encode_for_client(const AnyMessage& message, EventStream& events);

/// Throws DecodeError, naming the message and the field, if the bytes are too few or too many,
/// or hold a number that is not finite.
AnyMessage decode_message(Direction direction, ByteView bytes);

/// Throws DecodeError if the bytes are too few even for that.
MessageKind kind_of(ByteView bytes);

/// As in "0xF745", or "0xF7B0/0x0013" for an action or event.
std::string to_string(const MessageKind& kind);

/// The name of the message's struct.
std::string_view message_name(Direction direction, const AnyMessage& message);

/// The message's fields as a JSON object, for tools and logs.
std::string message_json(Direction direction, const AnyMessage& message);

} // namespace acdream::protocol
