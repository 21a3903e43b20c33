#include "acdream/ui/chat_box.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"
#include "acdream/game/chat.hpp"

#include <algorithm>

namespace acdream::ui {

void ChatBox::add(const game::ChatLine& line, double now) {
    constexpr std::size_t max_bytes_kept = 16 << 20;
    const std::string_view shown = shortened(trim(line.text), max_message_size);
    const std::tm time = local_time();
    entries_.push_back(
        {{std::string{shown}, line.type, line.speaker}, now, 60 * time.tm_hour + time.tm_min});
    bytes_kept_ += shown.size();
    while (entries_.size() > lines_kept || bytes_kept_ > max_bytes_kept) {
        bytes_kept_ -= entries_.front().line.text.size();
        entries_.pop_front();
        ++first_number_;
    }
    scroll(lines_scrolled_ > 0 ? 1 : 0); // A scrolled log stays on the same lines.
}

void ChatBox::begin_typing() {
    draft_.emplace();
    caret_ = 0;
    recalled_ = -1;
}

void ChatBox::cancel_typing() {
    draft_.reset();
    lines_scrolled_ = 0;
}

void ChatBox::set_draft(std::string_view text, std::size_t caret) {
    if (draft_) {
        draft_ = printable(shortened(text, game::max_chat_line_size));
        caret_ = shortened(*draft_, caret).size();
    }
}

void ChatBox::recall(int step) {
    const int wanted = std::clamp(recalled_ + step, -1, static_cast<int>(sent_.size()) - 1);
    if (draft_ && wanted != recalled_) {
        recalled_ = wanted;
        draft_ = wanted < 0 ? "" : sent_[wanted];
        caret_ = draft_->size();
    }
}

void ChatBox::scroll(int lines_back) {
    if (draft_ && !entries_.empty()) {
        lines_scrolled_ = std::clamp(static_cast<int>(lines_scrolled_) + lines_back, 0,
                                     static_cast<int>(entries_.size()) - 1);
    }
}

std::optional<game::Say> ChatBox::send() {
    const std::string text = draft_.value_or("");
    cancel_typing();
    if (trim(text).empty()) {
        return std::nullopt;
    }
    if (!game::is_secret_line(text) && (sent_.empty() || sent_.front() != text)) {
        sent_.push_front(text);
        ++sent_count_;
        sent_.resize(std::min(sent_.size(), sent_lines_kept));
    }
    return game::Say{text};
}

} // namespace acdream::ui
