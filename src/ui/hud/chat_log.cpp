// The chat log. Its lines are drawn over the world and fade, unless the player is typing.
#include "ui/hud/parts.hpp"

#include <algorithm>

namespace acdream::ui {
namespace {

constexpr double line_shown_for_s = 20;
constexpr double line_fades_over_s = 1;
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
    const float max_px =
        (chat.draft() ? lines_while_typing : lines_at_rest) * (1 + line_spacing) * em();
    float height_px = 0.3F * em();
    for (auto entry = chat.entries().rbegin(); entry != chat.entries().rend() && height_px < max_px;
         ++entry) {
        height_px +=
            text_size(entry->line.text, Face::plain, width_px).y + std::ceil(line_spacing * em());
    }
    return std::min(height_px, max_px);
}

void show_lines(const View& view, const ChatBox& chat, const Box& area) {
    const auto& entries = chat.entries();
    glm::vec2 foot = area.at({0, 1});
    for (auto entry = entries.rbegin() + static_cast<std::ptrdiff_t>(chat.lines_scrolled());
         entry != entries.rend(); ++entry) {
        const double left_s = entry->arrived_at + line_shown_for_s - view.frame.now;
        const float opacity = chat.draft() ? 1 : static_cast<float>(left_s / line_fades_over_s);
        const float height_px = text_size(entry->line.text, Face::plain, area.size.x).y;
        const bool is_first = foot == area.at({0, 1});
        if (opacity <= 0 || (!is_first && foot.y - height_px < area.corner.y)) {
            break;
        }
        const TextStyle style{
            faded(tint_of(entry->line.type), opacity), Face::plain, {0, 1}, area.size.x};
        if (chat.draft()) {
            paint_text(background_layer(), foot, entry->line.text, style);
        } else {
            paint_caption(background_layer(), foot, entry->line.text, style);
        }
        foot.y -= height_px + std::ceil(line_spacing * em());
    }
}

} // namespace

void show_chat_log(const View& view, const ChatBox& chat, const Box& chat_line) {
    const float height_px = log_height_px(chat, chat_line.size.x - 0.7F * em());
    const Box log{chat_line.corner - glm::vec2{0, height_px + 0.2F * em()},
                  {chat_line.size.x, height_px}};

    if (chat.draft()) {
        paint_gradient(background_layer(), log, faded(colour::well, 0.8F), colour::well);
        paint_outline(background_layer(), log, faded(colour::brass, 0.6F));
    }
    show_lines(view, chat, log.grown(glm::vec2{-0.35F, -0.2F} * em()));
    if (chat.lines_scrolled() > 0) {
        paint_caption(background_layer(), log.at({1, 1}) - 0.4F * em(), "More below",
                      {colour::gold, Face::small, {1, 1}});
    }
}

} // namespace acdream::ui
