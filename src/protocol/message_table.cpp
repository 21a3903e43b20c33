#include "protocol/message_table.hpp"

namespace acdream::protocol {

#define MESSAGES(add) void add(MessageTable& table);
#include "protocol/messages.inc"
#undef MESSAGES

const MessageTable& message_table() {
    static const MessageTable all = [] {
        MessageTable table;
#define MESSAGES(add) add(table);
#include "protocol/messages.inc"
#undef MESSAGES
        return table;
    }();
    return all;
}

Route server_message(std::uint32_t opcode, std::string_view ace_name, Queue queue) {
    return {{opcode}, Direction::to_client, queue, ace_name};
}

Route client_message(std::uint32_t opcode, std::string_view ace_name, Queue queue) {
    return {{opcode}, Direction::to_server, queue, ace_name};
}

Route game_event(std::uint32_t type, std::string_view ace_name) {
    return {{game_event_opcode, type}, Direction::to_client, Queue::ui, ace_name};
}

Route game_action(std::uint32_t type, std::string_view ace_name) {
    return {{game_action_opcode, type}, Direction::to_server, Queue::actions, ace_name};
}

void MessageTable::add_row(MessageRow row) {
    for (const MessageRow& other : rows_) {
        const bool is_same_form =
            *other.type == *row.type &&
            other.layout->form(other.blank.get()) == row.layout->form(row.blank.get());
        if (other.direction == row.direction && (other.kind == row.kind || is_same_form)) {
            throw std::logic_error{fmt::format("the messages {} and {} cannot be told apart",
                                               other.ace_name, row.ace_name)};
        }
    }
    rows_.push_back(std::move(row));
}

const MessageRow* MessageTable::find(Direction direction, const MessageKind& kind) const {
    for (const MessageRow& row : rows_) {
        if (row.direction == direction && row.kind == kind) {
            return &row;
        }
    }
    return nullptr;
}

const MessageRow* MessageTable::find(Direction direction, const AnyMessage& message) const {
    for (const MessageRow& row : rows_) {
        if (row.direction == direction && *row.type == message.type() &&
            row.layout->form(row.blank.get()) == row.layout->form(message.address())) {
            return &row;
        }
    }
    return nullptr;
}

} // namespace acdream::protocol
