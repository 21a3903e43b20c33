// The chat's messages on the screen: scrolling them, selecting and copying, and following links.
#pragma once

#include "ui/chat/chat_rows.hpp"
#include "ui/view.hpp"

namespace acdream::ui {

class ChatText {
public:
    /// It takes the width that is left, and that height.
    void show(const View& view, const ChatFilter& filter, float height);

    void go_to_end() { go_to_match({}); }

    /// Brings one of the search's matches into view, and marks it. With none it goes to the end.
    void go_to_match(std::optional<ChatSpot> match);

private:
    /// Rows, and where the first is drawn.
    struct Laid {
        PooledVector<ChatRow> rows;
        glm::vec2 corner{0};

        /// The nearest place between two characters. There must be rows.
        [[nodiscard]] ChatSpot spot_at(glm::vec2 point) const;
    };

    void take_scrolling(const View& view, const ChatPage& page, const Box& area);
    void take_clicks(const View& view, const ChatPage& page, const Laid& laid);
    void paint_row(const View& view, const ChatRow& row, glm::vec2 corner,
                   std::string_view search) const;
    void show_scroll_bar(const ChatPage& page, const Laid& laid, const Box& track);
    void show_menu(const View& view, const ChatPage& page, bool opens) const;
    void copy_selection(const ChatPage& page) const;
    [[nodiscard]] bool has_selection() const { return anchor_ != caret_; }

    ChatScroll scroll_;
    std::optional<ChatSpot> match_;
    ChatSpot anchor_;
    ChatSpot caret_;
    bool is_dragging_ = false;
    std::size_t scrolled_by_box_ = 0; ///< As ChatBox::lines_scrolled last was.
};

} // namespace acdream::ui
