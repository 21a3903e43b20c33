// Chat lies straight over the world and fades, unless a line is being typed.
#include "view.hpp"

#include <algorithm>

namespace acdream::ui {
namespace {

constexpr double line_shown_for_s = 20;
constexpr double line_fades_over_s = 1;
constexpr float widest = 30;
constexpr float lines_at_rest = 8;
constexpr float lines_while_typing = 15;
constexpr float line_spacing = 0.2F;

Colour tint_of(protocol::ChatType type) {
    using protocol::ChatType;
    switch (type) {
    case ChatType::speech:
        return colour::white;
    case ChatType::emote:
        return rgb(0xD8D8E8);
    case ChatType::tell:
        return rgb(0xFFF080);
    case ChatType::outgoing_tell:
        return rgb(0xD8C070);
    case ChatType::combat:
    case ChatType::blow_taken:
        return colour::warning;
    case ChatType::blow_dealt:
        return rgb(0xFFC48C);
    case ChatType::magic:
    case ChatType::spellcasting:
    case ChatType::recall:
        return rgb(0x9CCBFF);
    case ChatType::advancement:
        return rgb(0x7CF0E0);
    default:
        return colour::good;
    }
}

float log_height_px(const ChatBox& chat, float width_px) {
    const float most_px =
        (chat.draft() ? lines_while_typing : lines_at_rest) * (1 + line_spacing) * em();
    float height_px = 0.3F * em();
    for (auto entry = chat.entries().rbegin();
         entry != chat.entries().rend() && height_px < most_px; ++entry) {
        height_px +=
            size_of(entry->line.text, Face::plain, width_px).y + std::ceil(line_spacing * em());
    }
    return std::min(height_px, most_px);
}

void show_lines(const View& view, const ChatBox& chat, const Box& area) {
    const auto& entries = chat.entries();
    glm::vec2 foot = area.at({0, 1});
    for (auto entry = entries.rbegin() + static_cast<std::ptrdiff_t>(chat.lines_scrolled());
         entry != entries.rend(); ++entry) {
        const double left_s = entry->arrived_at + line_shown_for_s - view.frame.now;
        const float opacity = chat.draft() ? 1 : static_cast<float>(left_s / line_fades_over_s);
        const float height_px = size_of(entry->line.text, Face::plain, area.size.x).y;
        const bool is_first = foot == area.at({0, 1});
        if (opacity <= 0 || (!is_first && foot.y - height_px < area.corner.y)) {
            break;
        }
        const Lettering lettering{
            faded(tint_of(entry->line.type), opacity), Face::plain, {0, 1}, area.size.x};
        if (chat.draft()) {
            paint_text(backdrop(), foot, entry->line.text, lettering);
        } else {
            paint_caption(backdrop(), foot, entry->line.text, lettering);
        }
        foot.y -= height_px + std::ceil(line_spacing * em());
    }
}

void show_draft(const ChatBox& chat, const Box& box) {
    const std::string& draft = *chat.draft();
    paint_gradient(backdrop(), box, colour::well, colour::well);
    paint_outline(backdrop(), box, colour::gold);

    const Box inner = box.grown({-0.4F * em(), 0});
    const float caret_px = size_of(std::string_view{draft}.substr(0, chat.caret())).x;
    const glm::vec2 start =
        inner.at({0, 0.5F}) - glm::vec2{std::max(0.0F, caret_px - inner.size.x + 2), 0};
    backdrop().PushClipRect(px(inner.corner), px(inner.end()));
    if (draft.empty()) {
        paint_text(backdrop(), start + glm::vec2{em() / 3, 0}, "Say something, or /help",
                   {.colour = colour::dim, .anchor = {0, 0.5F}});
    }
    paint_text(backdrop(), start, draft, {.anchor = {0, 0.5F}});
    backdrop().AddLine(px(start + glm::vec2{caret_px, -em() / 2}),
                       px(start + glm::vec2{caret_px, em() / 2}), colour::gold);
    backdrop().PopClipRect();
}

} // namespace

void show_chat(const View& view, ChatBox& chat) {
    const float width =
        std::min(widest, whole_screen().size.x / em() - toolbar_width - 3 * screen_margin);
    const glm::vec2 line_size = glm::vec2{width, 1.5F} * em();
    const Box line{whole_screen().at({0, 1}) +
                       glm::vec2{screen_margin, -screen_margin - 1.5F} * em(),
                   line_size};
    const float height_px = log_height_px(chat, line_size.x - 0.7F * em());
    const Box log{line.corner - glm::vec2{0, height_px + 0.2F * em()}, {line_size.x, height_px}};

    if (chat.draft()) {
        paint_gradient(backdrop(), log, faded(colour::well, 0.8F), colour::well);
        paint_outline(backdrop(), log, faded(colour::brass, 0.6F));
        show_draft(chat, line);
    } else {
        paint_caption(backdrop(), line.at({0, 0.5F}) + glm::vec2{0.35F * em(), 0}, "Enter to chat",
                      {colour::dim, Face::small, {0, 0.5F}});
    }
    show_lines(view, chat, log.grown(glm::vec2{-0.35F, -0.2F} * em()));
    if (chat.lines_scrolled() > 0) {
        paint_caption(backdrop(), log.at({1, 1}) - 0.4F * em(), "More below",
                      {colour::gold, Face::small, {1, 1}});
    }
}

} // namespace acdream::ui
