// A text from the server that stays until it is dismissed, such as a quest's instructions.
#include "game/prompts/prompts.hpp"
#include "ui/panel.hpp"

#include <algorithm>

namespace acdream::ui {
namespace {

constexpr float popup_width = 22;

const std::vector<std::string>& popup_texts(const View& view) {
    return view.game.feature<game::Popups>().texts;
}

float popup_height(const View& view) {
    constexpr float height_without_text = 6.4F;
    constexpr float max_text_height = 11;
    const float text_px =
        text_size(popup_texts(view).front(), Face::plain, (popup_width - 1.7F) * em()).y;
    return height_without_text + std::min(text_px / em(), max_text_height);
}

void show_popup(const View& view) {
    const std::vector<std::string>& texts = popup_texts(view);
    {
        const ScrollArea area{"text", 1.9F};
        label(texts.front());
    }
    const std::string text =
        texts.size() > 1 ? fmt::format("Next ({} more)", texts.size() - 1) : "OK";
    if (default_button(text, {.width = width_left(), .name = "Dismiss"})) {
        view.run("dismiss");
    }
}

} // namespace

Panel make_popup_panel() {
    return {.name = "popup",
            .title = "Notice",
            .place =
                [](const View& view) {
                    return Placement{{0.5F, 0}, {3, 7.4F}, {popup_width, popup_height(view)}};
                },
            .is_open_in_game = [](const View& view) { return !popup_texts(view).empty(); },
            .close_in_game = [](const View& view) { view.run("dismiss"); },
            .show = show_popup};
}

} // namespace acdream::ui
