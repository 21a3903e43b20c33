// The menu that Escape opens when there is nothing to close.
#include "ui/panel_set.hpp"

namespace acdream::ui {
namespace {

void show_menu(const View& view) {
    const ButtonStyle wide{.width = width_left(), .height = 1.9F};
    if (default_button("Back to the game", wide)) {
        view.panels.close("menu");
    }
    for (const auto& [text, panel] : {std::pair{"Settings", "settings"},
                                      {"Arrange the screen", "layout"},
                                      {"Contracts", "contracts"},
                                      {"Titles", "titles"},
                                      {"Plugins", "plugins"}}) {
        if (button(text, wide)) {
            view.panels.close("menu");
            view.panels.open(panel);
        }
    }
    if (button("Log off", wide)) {
        view.panels.close("menu");
        view.requests.leaves_world = true;
    }
    view.requests.quits = button("Quit", wide);
}

} // namespace

Panel make_menu_panel() {
    return {.name = "menu",
            .title = "Menu",
            .kind = Panel::Kind::dialog,
            .placement = {.size = {14, 0}},
            .show = show_menu};
}

} // namespace acdream::ui
