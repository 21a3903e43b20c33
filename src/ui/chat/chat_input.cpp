#include "ui/chat/chat_input.hpp"

#include "command/shell.hpp"
#include "ui/canvas.hpp"

#include "acdream/game/chat.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace acdream::ui {
namespace {

constexpr std::size_t max_candidates_shown = 10;

/// A click elsewhere takes the focus from the chat line. It takes it back once the click is over.
bool may_take_focus() {
    return !ImGui::IsAnyItemActive() && !ImGui::IsMouseDown(ImGuiMouseButton_Left) &&
           !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

void replace_text(ImGuiInputTextCallbackData& field, const std::string& text, std::size_t caret) {
    field.DeleteChars(0, field.BufTextLen);
    field.InsertChars(0, text.c_str());
    field.CursorPos = field.SelectionStart = field.SelectionEnd = static_cast<int>(caret);
}

} // namespace

void begin_tell(ChatBox& chat, std::string_view name) {
    const std::string line = fmt::format("/tell {}, ", name);
    chat.begin_typing();
    chat.set_draft(line, line.size());
}

bool ChatInput::show(const View& view) {
    ChatBox& chat = view.chat;
    if (!chat.draft()) {
        if (click_area("Begin a line", {width_left(), line_height})) {
            chat.begin_typing();
        }
        paint_outline(window_layer(), last_box(), faded(colour::brass, 0.45F));
        paint_text(window_layer(), last_box().at({0, 0.5F}) + glm::vec2{0.45F * em(), 0},
                   "Enter to chat", {colour::dim, Face::small, {0, 0.5F}});
        return false;
    }
    show_field(view, chat);
    std::optional<game::Say> sent;
    if (view.frame.input.has(EditKey::escape)) {
        chat.cancel_typing();
    } else if (view.frame.input.has(EditKey::enter)) {
        sent = chat.send();
    }
    if (sent) {
        view.run("say", sent->text);
    }
    if (chat.draft()) {
        Canvas::current().capture_keyboard();
        completion_.forget_if_edited(*chat.draft());
        show_candidates(last_box());
    } else {
        *this = {};
    }
    return sent.has_value();
}

void ChatInput::show_field(const View& view, ChatBox& chat) {
    // Before 1.88, ImGui's undo corrupts text that a callback has replaced.
    constexpr ImGuiInputTextFlags flags =
        ImGuiInputTextFlags_CallbackAlways | ImGuiInputTextFlags_CallbackHistory |
        ImGuiInputTextFlags_CallbackCompletion | ImGuiInputTextFlags_NoUndoRedo;
    std::function<void(ImGuiInputTextCallbackData&)> on_event = [&](auto& field) {
        on_field_event(view, chat, field);
    };
    const ImGuiInputTextCallback forward_event = [](ImGuiInputTextCallbackData* field) {
        (*static_cast<decltype(on_event)*>(field->UserData))(*field);
        return 0;
    };

    // ImGui ignores a paste that does not fit. With room for it, the chat box cuts it short.
    std::array<char, game::max_chat_line_size + max_paste_bytes + 1> buffer{};
    chat.draft()->copy(buffer.data(), game::max_chat_line_size);

    ImGui::SetNextItemWidth(width_left() * em());
    ImGui::InputTextWithHint("##line", "Say something, or /help", buffer.data(), buffer.size(),
                             flags, forward_event, &on_event);
    paint_outline(window_layer(), last_box(), colour::gold);
    name_control("Chat line", last_box());
    if (!ImGui::IsItemActive()) {
        text_in_field_.reset();
        if (may_take_focus() && !view.frame.input.has(EditKey::enter) &&
            !view.frame.input.has(EditKey::escape)) {
            ImGui::SetKeyboardFocusHere(-1);
        }
    }
}

/// ImGui calls this once in each frame in which the field has the focus.
void ChatInput::on_field_event(const View& view, ChatBox& chat, ImGuiInputTextCallbackData& field) {
    const std::string_view edited{field.Buf, static_cast<std::size_t>(field.BufTextLen)};
    // The field's text is out of date if it has just got the focus, or if code changed the draft.
    const bool is_field_current = text_in_field_ == chat.draft();
    if (is_field_current) {
        chat.set_draft(edited, static_cast<std::size_t>(field.CursorPos));
    }
    if (field.EventFlag == ImGuiInputTextFlags_CallbackHistory) {
        chat.recall(field.EventKey == ImGuiKey_UpArrow ? 1 : -1);
    } else if (field.EventFlag == ImGuiInputTextFlags_CallbackCompletion) {
        const cmd::Shell& shell = view.game.shell();
        const std::string line = completion_.complete(
            *chat.draft(), [&shell](std::string_view partial) { return shell.complete(partial); });
        chat.set_draft(line, line.size());
    }
    if (!is_field_current || edited != *chat.draft()) {
        replace_text(field, *chat.draft(), chat.caret());
    }
    text_in_field_ = chat.draft();
}

/// Lists Tab's candidates over the chat log, a page at a time.
void ChatInput::show_candidates(const Box& line) const {
    const std::span<const std::string> all = completion_.candidates();
    if (all.empty()) {
        return;
    }
    const std::size_t first =
        completion_.chosen().value_or(0) / max_candidates_shown * max_candidates_shown;
    const std::size_t count = std::min(max_candidates_shown, all.size() - first);
    const float row_px = std::round(1.2F * em());
    const glm::vec2 padding = glm::vec2{0.45F, 0.25F} * em();
    const float height_px = static_cast<float>(count) * row_px + 2 * padding.y;
    const Box list{line.corner - glm::vec2{0, height_px + 0.2F * em()}, {line.size.x, height_px}};

    ImDrawList& layer = *ImGui::GetForegroundDrawList();
    paint_gradient(layer, list, colour::wood, colour::dark_wood);
    paint_outline(layer, list, colour::brass);
    layer.PushClipRect(px(list.corner), px(list.end()));
    glm::vec2 row = list.corner + padding;
    for (std::size_t index = first; index < first + count; ++index) {
        const bool is_chosen = index == completion_.chosen();
        paint_text(layer, row, all[index],
                   is_chosen ? TextStyle{colour::gold, Face::bold} : TextStyle{});
        row.y += row_px;
    }
    if (const std::size_t more = all.size() - first - count; more > 0) {
        paint_text(layer, list.end() - padding, fmt::format("{} more", more),
                   {colour::dim, Face::small, {1, 1}});
    }
    layer.PopClipRect();
}

} // namespace acdream::ui
