// For arranging the screen: which fixtures show, and whether panels can be moved.
#include "ui/panel_set.hpp"
#include "ui/questions.hpp"

namespace acdream::ui {
namespace {

void show_layout(const View& view) {
    label("Drag a panel to move it, or an edge to resize it. Escape closes the one under the "
          "pointer.",
          colour::dim, Face::small);
    for (const Panel* fixture : view.panels.fixtures()) {
        bool is_open = view.panels.is_open(fixture->name);
        if (tick_box(std::string{"Show: "} + fixture->title, is_open)) {
            view.panels.toggle(fixture->name);
        }
    }
    separator();
    tick_box("Lock all panels in place", view.character.layout.is_locked);
    if (button("Reset the layout", {width_left()})) {
        view.questions.ask({"Reset", "Put every panel back in its usual place?", "Reset it",
                            "Keep it", cmd::Call{"reset-layout"}});
    }
}

} // namespace

Panel make_layout_panel() {
    return {.name = "layout",
            .title = "Layout",
            .placement = {.anchor = {0.5F, 0.4F}, .size = {16, 0}},
            .show = show_layout};
}

} // namespace acdream::ui
