#include "ui/people/tabs.hpp"

#include "game/options/options.hpp"
#include "ui/people/player_menu.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::ui {

void player_row(const View& view, ObjectId id, const std::string& name, std::string_view aside,
                const std::function<void()>& more) {
    constexpr float menu_width = 13;
    const IdScope row{id.value};
    const bool is_clicked = list_row(name, id == view.game.selection().object, aside) ||
                            (ImGui::IsItemHovered() && view.frame.input.is_right_click);
    const Popup popup{"player menu", is_clicked && id != view.game.player_id(), menu_width};
    if (popup.is_open()) {
        centred_label(name, colour::gold, Face::bold);
        if (more) {
            more();
        }
        show_player_choices(view, id, name);
    }
}

void option_box(const View& view, std::string_view name) {
    const rules::Option& option =
        *std::ranges::find(rules::all_options(), name, &rules::Option::name);
    bool is_on = view.game.feature<game::Options>().is_on(option);
    if (tick_box(option.title, is_on)) {
        view.run("option", option.number, is_on);
    }
}

std::optional<std::string> field_and_button(const View& view, const char* hint, std::string& typed,
                                            std::string_view verb) {
    const float button_width = text_size(verb, Face::bold).x / em() + 1.2F;
    search_field(hint, hint, typed, width_left() - button_width - 0.4F);
    const bool is_entered = ImGui::IsItemDeactivated() && view.frame.input.has(EditKey::enter);
    same_line();
    const bool has_text = !trim(typed).empty();
    if ((button(verb, {.width = width_left(), .look = enabled_if(has_text)}) || is_entered) &&
        has_text) {
        return std::string{trim(std::exchange(typed, ""))};
    }
    return std::nullopt;
}

} // namespace acdream::ui
