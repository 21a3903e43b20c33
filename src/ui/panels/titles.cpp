// The character's titles. A click wears one.
#include "game/titles/titles.hpp"

#include "ui/panel.hpp"

namespace acdream::ui {
namespace {

void show_titles(const View& view) {
    const auto& titles = view.game.feature<game::Titles>();
    label(titles.held().empty() ? "You hold no title." : "Click a title to wear it.", colour::dim);
    const ScrollArea list{"titles", 0};
    for (const game::TitleId title : titles.held()) {
        const IdScope row{title.value};
        const bool is_worn = title == titles.worn();
        if (list_row(titles.name_of(title), is_worn, is_worn ? "worn" : "")) {
            view.run("title", title);
        }
    }
}

} // namespace

Panel make_titles_panel() {
    return {.name = "titles",
            .title = "Titles",
            .place = [](const View& view) { return layout::left_column(view, "titles", {17, 13}); },
            .min_size = {12, 8},
            .show = show_titles};
}

} // namespace acdream::ui
