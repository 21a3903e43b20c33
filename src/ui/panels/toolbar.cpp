// The row of buttons that opens the other panels.
#include "ui/panel_set.hpp"

namespace acdream::ui {
namespace {

float toolbar_width_for(std::string_view text) {
    return text_size(text, Face::small).x / em() + 0.42F;
}

void panel_button(const View& view, std::string_view text, std::string_view panel) {
    ImGui::SameLine(0, 0.12F * em());
    const float width = panel == "menu" ? width_left() : toolbar_width_for(text);
    if (button(text,
               {.width = width, .look = lit_if(view.panels.is_open(panel)), .face = Face::small})) {
        view.panels.toggle(panel);
    }
}

void show_toolbar(const View& view) {
    const bool is_in_stance = view.game.combat().is_in_stance();
    if (button("Combat", {.width = toolbar_width_for("Combat"),
                          .look = lit_if(is_in_stance),
                          .face = Face::small})) {
        view.run("toggle-combat", !is_in_stance);
    }
    view.tooltip_with_key(is_in_stance ? "Stand at ease" : "Get ready to fight", "toggle-combat");
    panel_button(view, "Inventory", "inventory");
    view.tooltip_with_key("What you wear and carry", "inventory");
    panel_button(view, "Character", "character");
    view.tooltip_with_key("Spend your experience", "attributes");
    panel_button(view, "Magic", "magic");
    view.tooltip_with_key("Your spells, and those on you", "spellbook");
    panel_button(view, "People", "people");
    view.tooltip_with_key("Fellowship, allegiance, friends and house", "people");
    panel_button(view, "Map", "map");
    view.tooltip_with_key("Where you are", "map");
    panel_button(view, "Menu", "menu");
    tooltip("Settings, and leaving (Escape)");
}

} // namespace

Panel make_toolbar_panel() {
    return {.name = "toolbar",
            .title = "Toolbar",
            .kind = Panel::Kind::fixture,
            .trim = Trim::thin_frame,
            .place = layout::toolbar,
            .show = show_toolbar};
}

} // namespace acdream::ui
