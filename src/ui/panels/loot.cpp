// The inside of the chest or corpse that is open.
#include "ui/hud/item_grid.hpp"
#include "ui/panel.hpp"

namespace acdream::ui {
namespace {

const game::Object* open_container(const View& view) {
    return view.find(view.game.inventory().open_container());
}

void show_loot(const View& view) {
    const game::Object& container = *open_container(view);
    centred_label(container.name(), colour::ink, Face::bold);
    {
        const ScrollArea list{"items", 1.9F};
        show_contents(view, container.id(), 2);
    }
    const bool is_empty = view.game.inventory().contents_of(container.id()).empty();
    const ButtonStyle style{
        .width = width_left(), .look = enabled_if(!is_empty, Look::lit), .name = "Take all"};
    if (button(view.with_key("Take all", "pick-up"), style)) {
        view.run("loot");
    }
    if (const game::Object* item = view.items.dropped_in(view, window_box())) {
        view.run("move", item->id(), container.id());
    }
}

} // namespace

Panel make_loot_panel() {
    return {.name = "loot",
            .title = "Loot",
            .placement = {.anchor = {1, 1},
                          .shift = {-inventory_width - 2.5F * screen_margin, -above_toolbar},
                          .size = {5 * cell_pitch + 2.2F, 14}},
            .is_open_in_game = [](const View& view) { return open_container(view) != nullptr; },
            .close_in_game = [](const View& view) { view.run("close"); },
            .show = show_loot};
}

} // namespace acdream::ui
