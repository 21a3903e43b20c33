// The chat line. ImGui edits the text, and the ChatBox keeps it, with the lines that were sent.
#pragma once

#include "ui/chat_completion.hpp"
#include "ui/view.hpp"

namespace acdream::ui {

class ChatInput {
public:
    /// Where the line is, at the bottom left of the screen.
    static Box box();

    /// Edits the chat box's draft, if it has one. Enter sends it, and Escape cancels it.
    void show(const View& view, ChatBox& chat);

private:
    void show_field(const View& view, ChatBox& chat);
    void on_field_event(const View& view, ChatBox& chat, ImGuiInputTextCallbackData& field);
    void show_candidates() const;

    ChatCompletion completion_;

    /// What ImGui's own copy of the text holds. None while the field does not have the focus.
    std::optional<std::string> text_in_field_;
};

} // namespace acdream::ui
