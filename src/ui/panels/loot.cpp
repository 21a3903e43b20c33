// The inside of the chest or corpse that is open.
#include "ui/items/item_grid.hpp"
#include "ui/panel.hpp"
#include "ui/questions.hpp"

namespace acdream::ui {
namespace {

const game::Object* open_container(const View& view) {
    return view.find(view.game.inventory().open_container());
}

void show_loot(const View& view) {
    const game::Object& container = *open_container(view);
    if (height_left() > 2 * cell_pitch + 3) {
        centred_label(container.name(), colour::ink, Face::bold);
    }
    if (container.description.game.hook_item_types) {
        label("Drag one thing here from your inventory, to hang it.", colour::dim, Face::small);
    }
    {
        const ScrollArea list{"items", 1.9F};
        show_items(view, view.game.inventory().contents_of(container.id()), container.id());
    }
    const bool is_empty = view.game.inventory().contents_of(container.id()).empty();
    const ButtonStyle style{
        .width = width_left(), .look = enabled_if(!is_empty, Look::lit), .name = "Take all"};
    if (button(view.with_key("Take all", "pick-up"), style)) {
        view.run("loot");
    }
    if (const game::Object* item = view.items.dropped_in(view, window_box())) {
        move_or_ask(view, *item, container.id());
    }
}

} // namespace

Panel make_loot_panel() {
    return {.name = "loot",
            .title = "Loot",
            .place =
                [](const View& view) {
                    return layout::beside_right_column(view, {5 * cell_pitch + 2.3F, 18});
                },
            .min_size = {3 * cell_pitch + 2.3F, 9},
            .is_open_in_game = [](const View& view) { return open_container(view) != nullptr; },
            .close_in_game = [](const View& view) { view.run("close"); },
            .show = show_loot};
}

} // namespace acdream::ui
