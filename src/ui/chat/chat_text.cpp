#include "ui/chat/chat_text.hpp"

#include "ui/canvas.hpp"
#include "ui/chat/chat_input.hpp"
#include "ui/map/coordinates.hpp"

#include "acdream/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace acdream::ui {
namespace {

constexpr float time_width = 2.5F;
constexpr float scroll_bar_width = 0.6F;
constexpr int rows_per_notch = 3;

float row_px() {
    return std::round(1.12F * em());
}

/// Bytes of a message: a player's name, or else coordinates.
struct ChatLink {
    std::size_t begin = 0;
    std::size_t end = 0;
    std::optional<MapPoint> point;
};

/// Those that reach into the row.
PooledVector<ChatLink> links_in(const ChatRow& row) {
    constexpr std::size_t longest_link = 20;
    const game::ChatLine& line = row.entry->line;
    PooledVector<ChatLink> links;
    // In a channel, its name in brackets comes first.
    const std::size_t name_at =
        line.text.starts_with('[') ? line.text.find(' ', line.text.find(']')) + 1 : 0;
    if (!line.speaker.empty() &&
        line.text.compare(name_at, line.speaker.size(), line.speaker) == 0) {
        links.push_back({name_at, name_at + line.speaker.size()});
    }
    std::size_t from = row.start.byte - std::min(row.start.byte, longest_link);
    const std::string_view near =
        std::string_view{line.text}.substr(0, row.start.byte + row.text.size() + longest_link);
    while (const std::optional<FoundCoordinates> found = find_coordinates(near, from)) {
        links.push_back({found->begin, found->end, found->point});
        from = found->end;
    }
    return links;
}

/// Round those bytes of its message. It has no width if none is in the row.
Box box_of_bytes(const ChatRow& row, glm::vec2 corner, std::size_t begin, std::size_t end) {
    const auto across = [&row](std::size_t byte) {
        return text_size(row.text.substr(0, byte - std::min(byte, row.start.byte))).x;
    };
    return {corner + glm::vec2{across(begin), 0}, {across(end) - across(begin), em()}};
}

void follow_link(const View& view, const ChatRow& row, const ChatLink& link) {
    if (link.point) {
        view.destination = link.point;
    } else {
        begin_tell(view.chat, row.entry->line.speaker);
    }
}

void paint_matches(const ChatRow& row, glm::vec2 corner, std::string_view search) {
    const std::string text = lower_case(row.text);
    for (std::size_t at = text.find(search); at != std::string::npos;
         at = text.find(search, at + 1)) {
        const std::size_t begin = row.start.byte + at;
        paint_outline(window_layer(),
                      box_of_bytes(row, corner, begin, begin + search.size()).grown({1, 0}),
                      colour::gold);
    }
}

} // namespace

void ChatText::go_to_match(std::optional<ChatSpot> match) {
    match_ = match;
    if (match) {
        scroll_.go_to(*match);
    } else {
        scroll_.go_to_end();
    }
}

ChatSpot ChatText::Laid::spot_at(glm::vec2 point) const {
    const float down =
        std::clamp((point.y - corner.y) / row_px(), 0.0F, static_cast<float>(rows.size() - 1));
    const ChatRow& row = rows[static_cast<std::size_t>(down)];
    std::size_t byte = 0;
    for (float across = corner.x; byte < row.text.size();) {
        std::size_t next = byte + 1;
        while (continues_a_character(row.text, next)) {
            ++next;
        }
        const float width = text_size(row.text.substr(byte, next - byte)).x;
        if (point.x < across + width / 2) {
            break;
        }
        across += width;
        byte = next;
    }
    return {row.start.message, row.start.byte + byte};
}

void ChatText::take_scrolling(const View& view, const ChatPage& page, const Box& area) {
    const Input& input = view.frame.input;
    const bool is_typing = view.chat.draft().has_value();
    int rows_back = 0;
    if (ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) ||
        (is_typing && !is_pointer_over_window())) {
        rows_back += rows_per_notch * static_cast<int>(input.pointer.wheel_notches);
    }
    const int page_rows = std::max(static_cast<int>(page.row_count) - 1, 1);
    rows_back += is_typing && input.has(EditKey::page_up) ? page_rows : 0;
    rows_back -= is_typing && input.has(EditKey::page_down) ? page_rows : 0;
    rows_back += is_dragging_ && input.pointer.position.y < area.corner.y ? 1 : 0;
    rows_back -= is_dragging_ && input.pointer.position.y > area.end().y ? 1 : 0;
    if (rows_back != 0) {
        scroll_.scroll(page, rows_back);
    }
    const std::size_t by_box = view.chat.lines_scrolled();
    if (std::exchange(scrolled_by_box_, by_box) != by_box) {
        scroll_.go_to(view.chat.first_number() + view.chat.entries().size() - 1 - by_box);
    }
}

/// A drag selects, and so does a double or a right click, of a whole message.
void ChatText::take_clicks(const View& view, const ChatPage& page, const Laid& laid) {
    const Input& input = view.frame.input;
    const bool is_hovered = ImGui::IsItemHovered();
    const bool is_right_clicked = is_hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right);
    const bool is_pressed = ImGui::IsMouseClicked(ImGuiMouseButton_Left);
    if (laid.rows.empty() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) ||
        !(is_pressed || is_right_clicked || is_dragging_)) {
        return;
    }
    const ChatSpot spot = laid.spot_at(input.pointer.position);
    if ((is_hovered && input.is_double_click) || (is_right_clicked && !has_selection())) {
        anchor_ = {spot.message, 0};
        caret_ = {spot.message, page.entry(spot.message).line.text.size()};
    } else if (is_pressed) {
        anchor_ = caret_ = spot;
        is_dragging_ = ImGui::IsItemActive();
    } else if (is_dragging_) {
        caret_ = spot;
        is_dragging_ = input.pointer.is_down;
    }
}

void ChatText::paint_row(const View& view, const ChatRow& row, glm::vec2 corner,
                         std::string_view search) const {
    const auto [first, last] = std::minmax(anchor_, caret_);
    const std::uint64_t message = row.start.message;
    if (has_selection() && first.message <= message && message <= last.message) {
        const Box box = box_of_bytes(row, corner, first.message == message ? first.byte : 0,
                                     last.message == message ? last.byte : SIZE_MAX);
        paint_gradient(window_layer(), box.grown({0, 0.06F * em()}), rgb(0x3A5A9A), rgb(0x3A5A9A));
    }
    if (match_ && match_->message == message) {
        const Box box = box_of_bytes(row, corner, match_->byte, match_->byte + search.size());
        paint_gradient(window_layer(), box, colour::brass, colour::wood);
        if (box.size.x > 0) {
            name_control("Match", box);
        }
    }
    const Colour tint = tint_of(row.entry->line.type);
    paint_text(window_layer(), corner, row.text, {tint});
    if (!search.empty()) {
        paint_matches(row, corner, search);
    }
    for (const ChatLink& link : links_in(row)) {
        const Box box = box_of_bytes(row, corner, link.begin, link.end);
        if (box.size.x <= 0) {
            continue;
        }
        window_layer().AddLine(px(box.at({0, 1})), px(box.end()), faded(tint, 0.8F));
        name_control(link.point ? "Coordinates link" : "Name link", box);
        if (!ImGui::IsItemHovered() || !box.holds(view.frame.input.pointer.position)) {
            continue;
        }
        tooltip(link.point ? "Click to have the radar point there." : "Click to send a tell.");
        if (ImGui::IsMouseReleased(ImGuiMouseButton_Left) && !has_selection()) {
            follow_link(view, row, link);
        }
    }
}

void ChatText::show_scroll_bar(const ChatPage& page, const Laid& laid, const Box& track) {
    if (laid.rows.empty() || (scroll_.is_at_end() && laid.rows.size() < page.row_count)) {
        return;
    }
    const float knob_px = std::min(1.2F * em(), track.size.y / 2);
    const auto last = static_cast<float>(page.messages.size() - 1);
    ImGui::SetCursorScreenPos(px(track.corner));
    click_area("Chat scroll bar", track.size / em());
    if (ImGui::IsItemActive()) {
        const float share =
            (ImGui::GetMousePos().y - track.corner.y - knob_px / 2) / (track.size.y - knob_px);
        scroll_.go_to(
            page.messages[static_cast<std::size_t>(std::clamp(share, 0.0F, 1.0F) * last)]);
    }
    const auto index = std::ranges::lower_bound(page.messages, laid.rows.back().start.message) -
                       page.messages.begin();
    const float share = scroll_.is_at_end() ? 1 : static_cast<float>(index) / (last + 1);
    const Colour knob = ImGui::IsItemHovered() ? colour::gold : colour::brass;
    paint_gradient(window_layer(), track, colour::shade, colour::shade);
    paint_gradient(
        window_layer(),
        {track.corner + glm::vec2{0, share * (track.size.y - knob_px)}, {track.size.x, knob_px}},
        knob, knob);
}

void ChatText::copy_selection(const ChatPage& page) const {
    const auto [first, last] = std::minmax(anchor_, caret_);
    std::vector<std::string> parts;
    for (auto next = std::ranges::lower_bound(page.messages, first.message);
         next != page.messages.end() && *next <= last.message; ++next) {
        const std::string& text = page.entry(*next).line.text;
        const std::size_t begin = *next == first.message ? first.byte : 0;
        parts.push_back(text.substr(begin, *next == last.message ? last.byte - begin : SIZE_MAX));
    }
    ImGui::SetClipboardText(joined(parts, "\n").c_str());
}

void ChatText::show_menu(const View& view, const ChatPage& page, bool opens) const {
    constexpr float menu_width = 9;
    if (const Popup popup{"chat menu", opens, menu_width}; popup.is_open() && menu_row("Copy")) {
        copy_selection(page);
    }
    // While a line is being typed the interface has every key, and none needs claiming.
    if (has_selection() &&
        (Canvas::current().claim_key(EditKey::copy) || view.frame.input.has(EditKey::copy))) {
        copy_selection(page);
    }
}

void ChatText::show(const View& view, const ChatFilter& filter, float height) {
    const float gutter_px = view.character.chat.has_timestamps ? time_width * em() : 0;
    const Box area{vec(ImGui::GetCursorScreenPos()),
                   glm::vec2{width_left() - scroll_bar_width - 0.2F, height} * em()};
    const ChatPage page{view.chat, filter.passed(), std::max(area.size.x - gutter_px, em()),
                        static_cast<std::size_t>(std::max(area.size.y / row_px() + 0.1F, 1.0F))};
    take_scrolling(view, page, area);
    Laid laid{scroll_.rows(page)};
    laid.corner =
        area.at({0, 1}) + glm::vec2{gutter_px, -row_px() * static_cast<float>(laid.rows.size())};

    click_area("Chat text", area.size / em());
    const bool opens_menu = ImGui::IsItemHovered() && view.frame.input.is_right_click;
    take_clicks(view, page, laid);
    glm::vec2 corner = laid.corner;
    for (const ChatRow& row : laid.rows) {
        if (gutter_px > 0 && row.start.byte == 0) {
            const int minute = row.entry->minute_of_day;
            paint_text(window_layer(), corner - glm::vec2{gutter_px, -0.1F * em()},
                       fmt::format("{:02}:{:02}", minute / 60, minute % 60),
                       {colour::dim, Face::small});
        }
        paint_row(view, row, corner, filter.search());
        corner.y += row_px();
    }
    if (!scroll_.is_at_end()) {
        paint_caption(window_layer(), area.end() - 0.3F * em(), "More below",
                      {colour::gold, Face::small, {1, 1}});
    }
    const glm::vec2 below = vec(ImGui::GetCursorScreenPos());
    show_scroll_bar(
        page, laid,
        {area.at({1, 0}) + glm::vec2{0.2F * em(), 0}, {scroll_bar_width * em(), area.size.y}});
    ImGui::SetCursorScreenPos(px(below));
    show_menu(view, page, opens_menu && has_selection());
}

} // namespace acdream::ui
