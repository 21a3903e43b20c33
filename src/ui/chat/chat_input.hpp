// The chat line. ImGui edits the text, and the ChatBox keeps it, with the lines that were sent.
#pragma once

#include "ui/chat/chat_completion.hpp"
#include "ui/view.hpp"

namespace acdream::ui {

/// Starts a line to that player.
void begin_tell(ChatBox& chat, std::string_view name);

class ChatInput {
public:
    /// Edits the chat box's draft, if it has one. Enter sends it, and Escape cancels it. Returns
    /// whether a line was sent.
    bool show(const View& view);

private:
    void show_field(const View& view, ChatBox& chat);
    void on_field_event(const View& view, ChatBox& chat, ImGuiInputTextCallbackData& field);
    void show_candidates(const Box& line) const;

    ChatCompletion completion_;

    /// What ImGui's own copy of the text holds. None while the field does not have the focus.
    std::optional<std::string> text_in_field_;
};

} // namespace acdream::ui
