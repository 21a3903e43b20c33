// What the game tells whoever presents it.
#pragma once

#include "acdream/protocol/chat.hpp"

#include <string>
#include <variant>

namespace acdream::game {

/// A line for the chat window, ready to show.
struct ChatLine {
    std::string text;
    protocol::ChatType type = protocol::ChatType::broadcast;
};

/// The server has answered a Use.
struct UseFinished {
    std::uint32_t error = 0; ///< A protocol::notice_code, or 0.
};

/// The player has been put somewhere: on entering, by a teleport, or by the server's correction.
struct Arrived {
    bool is_correction = false;
};

using Event = std::variant<ChatLine, UseFinished, Arrived>;

} // namespace acdream::game
