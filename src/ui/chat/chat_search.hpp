// Finding text in the chat: the field, and stepping from one match to the next.
#pragma once

#include "ui/chat/chat_rows.hpp"
#include "ui/view.hpp"

namespace acdream::ui {

class ChatSearch {
public:
    /// Shows the field and its buttons, in one line. Returns false once the player is done.
    bool show(const View& view, const ChatFilter& filter);

    [[nodiscard]] std::string_view text() const;

    /// Call it once the filter has the text. Returns whether `match` has changed.
    bool step(const ChatBox& chat, const ChatFilter& filter);

    /// The start of the one that the player has stepped to.
    [[nodiscard]] std::optional<ChatSpot> match() const { return match_; }

private:
    enum class Step { none, to_newest, older, newer };

    std::string typed_;
    bool takes_focus_ = true;
    Step step_ = Step::none;
    std::optional<ChatSpot> match_;
};

} // namespace acdream::ui
