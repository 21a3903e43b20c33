#include "ui/chat/chat_rows.hpp"

#include "ui/imgui_version.hpp"

#include <algorithm>

namespace acdream::ui {
namespace {

/// There is at least one.
PooledVector<ChatRow> rows_of(const ChatPage& page, std::uint64_t message) {
    const ChatBox::Entry& entry = page.entry(message);
    const std::string_view text = entry.line.text;
    PooledVector<ChatRow> rows;
    for (std::size_t start = 0; start < text.size() || rows.empty();) {
        const std::string_view line = text.substr(start, text.find('\n', start) - start);
        const std::size_t size =
            line.empty() ? 0 : imgui::bytes_in_row(*font(Face::plain), line, page.width_px);
        rows.push_back({&entry, {message, start}, line.substr(0, size)});
        // A row that was broken at a space does not begin with it.
        const std::size_t next = line.find_first_not_of(' ', size);
        start += next != std::string_view::npos ? next : line.size() + 1;
    }
    return rows;
}

/// Up to `count` rows, from the one that holds the spot, backwards.
PooledVector<ChatRow> rows_up_from(const ChatPage& page, ChatSpot spot, std::size_t count) {
    PooledVector<ChatRow> found;
    for (auto next = std::ranges::upper_bound(page.messages, spot.message);
         next != page.messages.begin() && found.size() < count;) {
        const PooledVector<ChatRow> rows = rows_of(page, *--next);
        for (auto row = rows.rbegin(); row != rows.rend() && found.size() < count; ++row) {
            if (row->start <= spot) {
                found.push_back(*row);
            }
        }
    }
    return found;
}

/// Up to `count` rows that begin after the spot.
PooledVector<ChatRow> rows_after(const ChatPage& page, ChatSpot spot, std::size_t count) {
    PooledVector<ChatRow> found;
    for (auto next = std::ranges::lower_bound(page.messages, spot.message);
         next != page.messages.end() && found.size() < count; ++next) {
        for (const ChatRow& row : rows_of(page, *next)) {
            if (row.start > spot && found.size() < count) {
                found.push_back(row);
            }
        }
    }
    return found;
}

constexpr ChatSpot chat_end{UINT64_MAX, 0};

} // namespace

PooledVector<ChatRow> ChatScroll::rows(const ChatPage& page) {
    PooledVector<ChatRow> shown = rows_up_from(page, foot_.value_or(chat_end), page.row_count);
    std::ranges::reverse(shown);
    if (!foot_) {
        return shown;
    }
    // At the top of the history it stops with the window full.
    for (const ChatRow& row : rows_after(page, *foot_, page.row_count - shown.size())) {
        shown.push_back(row);
        foot_ = row.start;
    }
    if (rows_after(page, *foot_, 1).empty()) {
        foot_.reset();
    }
    return shown;
}

void ChatScroll::scroll(const ChatPage& page, int rows_back) {
    const ChatSpot from = foot_.value_or(chat_end);
    const auto count = static_cast<std::size_t>(std::abs(rows_back));
    const PooledVector<ChatRow> passed =
        rows_back > 0 ? rows_up_from(page, from, count + 1) : rows_after(page, from, count);
    if (!passed.empty()) {
        foot_ = passed.back().start;
    }
}

} // namespace acdream::ui
