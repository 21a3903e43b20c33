// The row of buttons at the bottom right.
#include "ui/hud/parts.hpp"
#include "ui/panel_set.hpp"

namespace acdream::ui {
namespace {

void panel_button(const View& view, std::string_view text, std::string_view panel, float width) {
    same_line();
    if (button(text, {width, lit_if(view.panels.is_open(panel))})) {
        view.panels.toggle(panel);
    }
}

} // namespace

void show_toolbar(const View& view) {
    const FramedWindow window{"#toolbar",
                              {{1, 1}, glm::vec2{-screen_margin}, {toolbar_width, toolbar_height}}};
    const float width = equal_width(4);
    const bool is_in_stance = view.game.combat().is_in_stance();
    if (button("Combat", {width, lit_if(is_in_stance)})) {
        view.run("toggle-combat", !is_in_stance);
    }
    view.tooltip_with_key(is_in_stance ? "Stand at ease" : "Get ready to fight", "toggle-combat");
    panel_button(view, "Inventory", "inventory", width);
    view.tooltip_with_key("What you wear and carry", "inventory");
    panel_button(view, "Character", "character", width);
    view.tooltip_with_key("Spend your experience", "attributes");
    panel_button(view, "Menu", "menu", width);
    tooltip("Settings, and leaving (Escape)");
}

} // namespace acdream::ui
