#include "ui/chat/chat_search.hpp"

#include "ui/canvas.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::ui {
namespace {

std::string searched_text(const ChatBox& chat, std::uint64_t message) {
    return lower_case(chat.entries()[message - chat.first_number()].line.text);
}

std::optional<ChatSpot> match_before(const ChatBox& chat, const ChatFilter& filter, ChatSpot spot) {
    for (auto next = std::ranges::upper_bound(filter.passed(), spot.message);
         next != filter.passed().begin();) {
        const std::uint64_t message = *--next;
        const std::size_t last_start = message == spot.message ? spot.byte - 1 : SIZE_MAX;
        const std::size_t byte = searched_text(chat, message).rfind(filter.search(), last_start);
        if (byte != std::string::npos && ChatSpot{message, byte} < spot) {
            return ChatSpot{message, byte};
        }
    }
    return std::nullopt;
}

std::optional<ChatSpot> match_after(const ChatBox& chat, const ChatFilter& filter, ChatSpot spot) {
    for (auto next = std::ranges::lower_bound(filter.passed(), spot.message);
         next != filter.passed().end(); ++next) {
        const std::size_t first_start = *next == spot.message ? spot.byte + 1 : 0;
        const std::size_t byte = searched_text(chat, *next).find(filter.search(), first_start);
        if (byte != std::string::npos) {
            return ChatSpot{*next, byte};
        }
    }
    return std::nullopt;
}

} // namespace

std::string_view ChatSearch::text() const {
    return trim(typed_);
}

bool ChatSearch::show(const View& view, const ChatFilter& filter) {
    constexpr float word_width = 3;
    constexpr float count_width = 3.6F;
    const float gaps = 4 * ImGui::GetStyle().ItemSpacing.x / em();
    if (std::exchange(takes_focus_, false)) {
        ImGui::SetKeyboardFocusHere();
    }
    const std::string before{text()};
    search_field("Search the chat", "Find", typed_,
                 width_left() - count_width - 3 * word_width - gaps);
    takes_focus_ = ImGui::IsItemDeactivated() && view.frame.input.has(EditKey::enter);
    step_ = text() != before ? Step::to_newest : (takes_focus_ ? Step::older : Step::none);

    same_line();
    const Box count = reserve(glm::vec2{count_width, line_height} * em());
    if (!text().empty()) {
        const std::ptrdiff_t lines = std::ssize(filter.passed());
        paint_text(window_layer(), count.middle(),
                   grouped(lines) + (lines == 1 ? " line" : " lines"),
                   {colour::dim, Face::small, centred});
    }
    for (const auto& [name, step] : {std::pair{"Older", Step::older}, {"Newer", Step::newer}}) {
        same_line();
        const Look look = enabled_if(match_.has_value());
        step_ =
            button(name, {.width = word_width, .look = look, .face = Face::small}) ? step : step_;
    }
    takes_focus_ |= step_ == Step::older || step_ == Step::newer;
    same_line();
    const bool is_escaped =
        view.frame.input.has(EditKey::escape) && Canvas::current().was_keyboard_captured();
    return !button("Done", {.width = word_width, .face = Face::small}) && !is_escaped;
}

bool ChatSearch::step(const ChatBox& chat, const ChatFilter& filter) {
    const std::optional<ChatSpot> before = match_;
    if (step_ == Step::to_newest) {
        match_ = text().empty() ? std::nullopt : match_before(chat, filter, {UINT64_MAX, 0});
    } else if (step_ != Step::none && before) {
        const auto find = step_ == Step::older ? match_before : match_after;
        match_ = find(chat, filter, *before).value_or(*before);
    }
    return match_ != before;
}

} // namespace acdream::ui
