#include "acdream/ui/chat_box.hpp"

#include "acdream/core/text.hpp"
#include "acdream/game/chat.hpp"

#include <utility>

namespace acdream::ui {

void ChatBox::add(const game::ChatLine& line, double now) {
    const std::string_view shown = trim(line.text).substr(0, game::longest_chat_line);
    entries_.push_back({{std::string{shown}, line.type}, now});
    if (entries_.size() > lines_kept) {
        entries_.pop_front();
    }
}

void ChatBox::type(std::string_view text) {
    if (draft_ && draft_->size() + text.size() <= game::longest_chat_line) {
        *draft_ += printable(text);
    }
}

void ChatBox::erase_last_character() {
    bool continues_a_character = true;
    while (draft_ && !draft_->empty() && continues_a_character) {
        continues_a_character = (draft_->back() & 0xC0) == 0x80;
        draft_->pop_back();
    }
}

std::optional<game::Say> ChatBox::send() {
    const std::string text = std::exchange(draft_, std::nullopt).value_or("");
    return trim(text).empty() ? std::nullopt : std::optional{game::Say{text}};
}

} // namespace acdream::ui
