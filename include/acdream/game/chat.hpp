// Chat: typed lines to messages, and messages to lines.
#pragma once

#include "acdream/game/events.hpp"
#include "acdream/protocol/messages.hpp"

namespace acdream::game {

/// Longer lines are refused. Our choice: retail's chat box holds far less.
inline constexpr std::size_t max_chat_line_size = 1024;
inline constexpr std::size_t longest_chat_line = max_chat_line_size; ///< Its released name.

/// What a typed line comes to: nothing, a message for the server, an answer given on the spot, or
/// a gesture.
using TypedLine =
    std::variant<std::monostate, protocol::ClientMessage, ChatLine, protocol::MotionAction>;

/// The players whom /reply and /retell go to.
struct Correspondents {
    std::string last_heard;
    std::string last_told;
};

/// For chat outside a Game. `here` is for /loc. A command that is not ours goes to the server.
TypedLine interpret_typed_line(std::string_view text, const Position& here,
                               const Correspondents& correspondents = {});

/// Whether a typed line holds a password, and so must not be kept.
bool is_secret_line(std::string_view text);

/// The line that a message shows in chat, if it is that kind of message.
std::optional<ChatLine> chat_line_of(const protocol::ServerMessage& message, ObjectId player);

/// Words for a protocol::notice_code.
std::string notice_text(std::uint32_t code, std::string_view argument = {});

} // namespace acdream::game
