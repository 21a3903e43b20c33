#include "acdream/ui/chat_box.hpp"

#include "acdream/core/text.hpp"
#include "acdream/game/chat.hpp"

#include <utility>

namespace acdream::ui {
namespace {

/// The longest start of UTF-8 text that has at most that many bytes, and only whole characters.
std::string_view shortened(std::string_view text, std::size_t most_bytes) {
    const auto continues_a_character = [text](std::size_t index) {
        return index < text.size() && (text[index] & 0xC0) == 0x80;
    };
    std::size_t length = most_bytes;
    while (length > 0 && continues_a_character(length)) {
        --length;
    }
    return text.substr(0, length);
}

} // namespace

void ChatBox::add(const game::ChatLine& line, double now) {
    const std::string_view shown = shortened(trim(line.text), game::longest_chat_line);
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
    if (draft_ && !draft_->empty()) {
        draft_->resize(shortened(*draft_, draft_->size() - 1).size());
    }
}

std::optional<game::Say> ChatBox::send() {
    const std::string text = std::exchange(draft_, std::nullopt).value_or("");
    return trim(text).empty() ? std::nullopt : std::optional{game::Say{text}};
}

} // namespace acdream::ui
