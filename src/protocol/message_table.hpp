// The table of messages: for each opcode, ACE's name and the struct that holds it. Each feature
// adds its rows in src/protocol/FEATURE.cpp, beside its field lists.
#pragma once

#include "protocol/wire.hpp"

#include "acdream/protocol/codec.hpp"

#include <memory>

namespace acdream::protocol {

inline constexpr std::uint32_t game_event_opcode = 0xF7B0;
inline constexpr std::uint32_t game_action_opcode = 0xF7B1;

/// ACE: GameMessageGroup.
enum class Queue : std::uint16_t { actions = 3, login = 4, dats = 5, ui = 9, objects = 10 };

/// How a message travels.
struct Route {
    MessageKind kind;
    Direction direction = Direction::to_client;
    Queue queue = Queue::ui;
    std::string_view ace_name; ///< In GameMessageOpcode, GameEventType or GameActionType.
};

Route server_message(std::uint32_t opcode, std::string_view ace_name, Queue queue);
Route client_message(std::uint32_t opcode, std::string_view ace_name, Queue queue);
Route game_event(std::uint32_t type, std::string_view ace_name);
Route game_action(std::uint32_t type, std::string_view ace_name);

/// A struct's field list, made into plain functions.
struct Layout {
    AnyMessage (*read)(Decoder& io, const void* blank);
    void (*write)(Encoder& io, const AnyMessage& message);
    std::string (*to_json)(const AnyMessage& message);
    int (*form)(const void* body);
};

struct MessageRow : Route {
    std::string_view name; ///< Of the struct.
    const std::type_info* type = nullptr;
    const Layout* layout = nullptr;

    /// The struct before any field is read. It is no AnyMessage, because threads share the table.
    std::shared_ptr<const void> blank;

    /// Why the client never sends it, for a message to the server that we only read.
    std::string_view why_not_sent;

    /// Reads the fields that follow the opcode.
    [[nodiscard]] AnyMessage read(Decoder& io) const { return layout->read(io, blank.get()); }
};

namespace detail {

template <class Body>
struct LayoutOf {
    static AnyMessage read(Decoder& io, const void* blank) {
        Body body = *static_cast<const Body*>(blank);
        fields(io, body);
        return body;
    }

    static void write(Encoder& io, const AnyMessage& message) { fields(io, message.get<Body>()); }

    static std::string to_json(const AnyMessage& message) {
        return JsonWriter::to_json(message.get<Body>());
    }

    static int form([[maybe_unused]] const void* body) {
        if constexpr (requires(const Body& known) { form_of(known); }) {
            return form_of(*static_cast<const Body*>(body));
        } else {
            return 0;
        }
    }

    static void destroy(const void* body) { delete static_cast<const Body*>(body); }

    static constexpr Layout layout{read, write, to_json, form};
};

} // namespace detail

class MessageTable {
public:
    /// `blank` is what decoding starts from. Where one struct serves several opcodes, their blanks
    /// differ, and a function `int form_of(const Body&)` tells which of them a value is like.
    template <class Body>
    void add(const Route& route, std::string_view name, Body blank,
             std::string_view why_not_sent = {}) {
        using Of = detail::LayoutOf<Body>;
        const void* copy = new Body{std::move(blank)};
        add_row({route, name, &typeid(Body), &Of::layout, {copy, Of::destroy}, why_not_sent});
    }

    /// These are null if there is no such row.
    [[nodiscard]] const MessageRow* find(Direction direction, const MessageKind& kind) const;
    [[nodiscard]] const MessageRow* find(Direction direction, const AnyMessage& message) const;

    [[nodiscard]] std::span<const MessageRow> rows() const { return rows_; }

private:
    /// Throws std::logic_error if decoding or encoding could not tell it from an earlier row.
    void add_row(MessageRow row);

    std::vector<MessageRow> rows_;
};

/// With the rows of every feature in messages.inc.
const MessageTable& message_table();

} // namespace acdream::protocol
