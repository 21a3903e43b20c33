// What the client does with each message in the table, read from the handlers that it really has.
#pragma once

#include "protocol/message_table.hpp"

namespace acdream::client {

struct MessageStatus {
    const protocol::MessageRow* row = nullptr;
    bool is_handled = false;           ///< It has a handler, or we can send it.
    std::string_view reason_to_ignore; ///< It is a mistake to have neither.
};

/// Messages, then events, then actions, each by opcode.
std::vector<MessageStatus> message_report();

/// Its kind, opcode, ACE's name, and "handled" or "ignored: REASON", with tabs between.
std::string to_string(const MessageStatus& status);

} // namespace acdream::client
