// Editing the chat line one key at a time. The game leaves that to ImGui's text input.
#include "acdream/ui/chat_box.hpp"

#include "acdream/core/text.hpp"
#include "acdream/game/chat.hpp"

namespace acdream::ui {

void ChatBox::type(std::string_view text) {
    if (draft_) {
        const std::string added =
            printable(shortened(text, game::longest_chat_line - draft_->size()));
        draft_->insert(caret_, added);
        caret_ += added.size();
    }
}

void ChatBox::erase_last_character() {
    if (draft_) {
        const std::size_t end = caret_;
        move_caret(CaretMove::left);
        draft_->erase(caret_, end - caret_);
    }
}

void ChatBox::erase_next_character() {
    if (draft_ && caret_ < draft_->size()) {
        move_caret(CaretMove::right);
        erase_last_character();
    }
}

void ChatBox::move_caret(CaretMove move) {
    if (!draft_) {
        return;
    }
    if (move == CaretMove::start || move == CaretMove::end) {
        caret_ = move == CaretMove::start ? 0 : draft_->size();
    } else if (move == CaretMove::left && caret_ > 0) {
        caret_ = shortened(*draft_, caret_ - 1).size();
    } else if (move == CaretMove::right && caret_ < draft_->size()) {
        ++caret_;
        while (continues_a_character(*draft_, caret_)) {
            ++caret_;
        }
    }
}

} // namespace acdream::ui
