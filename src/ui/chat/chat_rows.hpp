// The chat's messages, broken into rows and scrolled. Only those in view are ever broken, so
// neither a long history nor a change of width costs anything.
#pragma once

#include "ui/chat/chat_filter.hpp"

namespace acdream::ui {

/// A place between two characters.
struct ChatSpot {
    std::uint64_t message = 0; ///< Its number.
    std::size_t byte = 0;

    auto operator<=>(const ChatSpot&) const = default;
};

struct ChatRow {
    const ChatBox::Entry* entry = nullptr;
    ChatSpot start;
    std::string_view text;
};

/// What one frame lays out.
struct ChatPage {
    const ChatBox& chat;
    const std::deque<std::uint64_t>& messages;
    float width_px = 0;
    std::size_t row_count = 0;

    [[nodiscard]] const ChatBox::Entry& entry(std::uint64_t number) const {
        return chat.entries()[number - chat.first_number()];
    }
};

class ChatScroll {
public:
    /// Those in view, from the top.
    PooledVector<ChatRow> rows(const ChatPage& page);

    /// Positive goes back.
    void scroll(const ChatPage& page, int rows_back);

    /// So that this message, or the nearest that shows, is the lowest in view.
    void go_to(std::uint64_t message) { foot_ = ChatSpot{message, SIZE_MAX}; }
    void go_to(ChatSpot spot) { foot_ = spot; }
    void go_to_end() { foot_.reset(); }

    /// New messages then come into view.
    [[nodiscard]] bool is_at_end() const { return !foot_; }

private:
    std::optional<ChatSpot> foot_; ///< In the lowest row in view.
};

} // namespace acdream::ui
