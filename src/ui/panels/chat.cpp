// The chat: its tabs, its messages and the line that is typed.
#include "ui/chat/chat_input.hpp"
#include "ui/chat/chat_search.hpp"
#include "ui/chat/chat_text.hpp"
#include "ui/panel.hpp"

namespace acdream::ui {
namespace {

struct ChatTab {
    std::string_view name;
    ChatKinds usual_kinds = 0;
};

constexpr ChatKinds group_kinds = bit_of(ChatKind::fellowship) | bit_of(ChatKind::allegiance);
constexpr ChatKinds world_kinds = bit_of(ChatKind::channels) | bit_of(ChatKind::market);

constexpr auto chat_tabs = std::to_array<ChatTab>({
    {"All", ~0U},
    {"Chat", bit_of(ChatKind::speech) | bit_of(ChatKind::tells) | group_kinds | world_kinds},
    {"Tells", bit_of(ChatKind::tells)},
    {"Group", group_kinds},
    {"World", world_kinds},
    {"Fights", bit_of(ChatKind::combat) | bit_of(ChatKind::magic)},
});

constexpr float chat_tab_height = 1.2F;

ChatKinds kinds_shown_in(const View& view, const ChatTab& tab) {
    const auto& filters = view.character.chat.filters;
    const auto changed = filters.find(tab.name);
    return changed != filters.end() ? changed->second : tab.usual_kinds;
}

bool chat_button(std::string_view text, std::string_view name, bool is_lit) {
    const float width = text_size(text, Face::small).x / em() + 0.5F;
    return button(text, {width, lit_if(is_lit), chat_tab_height, name, Face::small});
}

class ChatWindow {
public:
    void operator()(const View& view) {
        const bool is_in_use = view.chat.draft() || ImGui::IsWindowHovered();
        const Colour ground = faded(colour::well, is_in_use ? 1.1F : 0.72F);
        window_layer().PushClipRectFullScreen();
        paint_gradient(window_layer(), window_box(), ground, ground);
        paint_outline(window_layer(), window_box(), faded(colour::brass, is_in_use ? 1 : 0.5F));
        window_layer().PopClipRect();

        note_new_tells(view);
        if (!search_) {
            show_tabs(view);
        } else if (!search_->show(view, filter_)) {
            text_.go_to_match(search_->match()); // Among the lines round it.
            search_.reset();
        }
        filter_.update(view.chat, kinds_shown_in(view, chat_tabs.at(tab_)),
                       search_ ? search_->text() : "");
        if (search_ && search_->step(view.chat, filter_)) {
            text_.go_to_match(search_->match());
        }
        text_.show(view, filter_,
                   height_left() - line_height - ImGui::GetStyle().ItemSpacing.y / em());
        if (input_.show(view)) {
            text_.go_to_end();
        }
    }

private:
    /// The count lasts until the player types, or looks at the tab of tells.
    void note_new_tells(const View& view) {
        const ChatBox& chat = view.chat;
        const std::uint64_t end = chat.first_number() + chat.entries().size();
        for (next_message_ = std::max(next_message_, chat.first_number()); next_message_ < end;
             ++next_message_) {
            const game::ChatLine& line = chat.entries()[next_message_ - chat.first_number()].line;
            const bool is_unseen =
                (kinds_shown_in(view, chat_tabs.at(tab_)) & bit_of(ChatKind::tells)) == 0;
            new_tells_ +=
                line.type == protocol::ChatType::tell && (is_unseen || !line.speaker.empty()) ? 1
                                                                                              : 0;
        }
        if (chat.draft() || chat_tabs.at(tab_).name == "Tells") {
            new_tells_ = 0;
        }
    }

    void show_tabs(const View& view) {
        for (std::size_t index = 0; index < chat_tabs.size(); ++index) {
            const std::string_view name = chat_tabs.at(index).name;
            const std::string text = name == "Tells" && new_tells_ > 0
                                         ? fmt::format("Tells ({})", new_tells_)
                                         : std::string{name};
            if (chat_button(text, fmt::format("{} tab", name), index == tab_)) {
                tab_ = index;
                text_.go_to_end();
            }
            same_line();
        }
        constexpr float tools_width = 6.5F;
        const bool is_cramped = width_left() < tools_width;
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                             std::max(width_left() - tools_width, 0.0F) * em());
        if (chat_button("Find", "Find in chat", false)) {
            view.chat.cancel_typing();
            search_.emplace();
        }
        same_line();
        show_options(view, chat_button(is_cramped ? "..." : "Options", "Chat options", false));
    }

    void show_options(const View& view, bool opens) const {
        constexpr float options_width = 17;
        const Popup popup{"chat options", opens, options_width};
        if (!popup.is_open()) {
            return;
        }
        const ChatTab& tab = chat_tabs.at(tab_);
        profile::ChatSettings& settings = view.character.chat;
        label(fmt::format("The {} tab shows:", tab.name), colour::gold, Face::small);
        for (std::size_t kind = 0; kind < chat_kind_titles.size(); ++kind) {
            const ChatKinds kinds = kinds_shown_in(view, tab);
            const ChatKinds bit = bit_of(static_cast<ChatKind>(kind));
            if (bool is_on = (kinds & bit) != 0; tick_box(chat_kind_titles.at(kind), is_on)) {
                settings.filters[std::string{tab.name}] = kinds ^ bit;
            }
        }
        separator();
        tick_box("Show the time", settings.has_timestamps);
        tick_box("Keep a log file", settings.is_logged);
    }

    std::size_t tab_ = 0;
    std::optional<ChatSearch> search_;
    std::uint64_t next_message_ = 0;
    int new_tells_ = 0;
    ChatFilter filter_;
    ChatText text_;
    ChatInput input_;
};

} // namespace

Panel make_chat_panel() {
    return {.name = "chat",
            .title = "Chat",
            .kind = Panel::Kind::fixture,
            .trim = Trim::none,
            .place = layout::chat,
            .min_size = {22, 6},
            .show = ChatWindow{}};
}

} // namespace acdream::ui
