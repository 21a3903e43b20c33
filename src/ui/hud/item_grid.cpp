#include "ui/hud/item_grid.hpp"

#include <algorithm>

namespace acdream::ui {

Grid::Grid()
    : start_{vec(ImGui::GetCursorPos())},
      columns_{static_cast<std::size_t>(std::max(1.0F, (width_left() + 0.25F) / cell_pitch))} {}

void Grid::go_to(glm::vec2 cells) const {
    ImGui::SetCursorPos(px(start_ + cells * cell_pitch * em()));
}

void Grid::go_to(std::size_t index) const {
    go_to(glm::vec2{glm::uvec2{index % columns_, index / columns_}});
}

void show_contents(const View& view, ObjectId container, std::size_t min_rows) {
    Items items = view.game.inventory().contents_of(container);
    if (container == view.game.player_id()) {
        std::erase_if(items, [](const game::Object* item) { return item->takes_pack_place(); });
    }
    const Grid grid;
    const std::size_t rows = std::max(min_rows, items.size() / grid.columns() + 1);
    for (std::size_t index = 0; index < rows * grid.columns(); ++index) {
        const game::Object* item = index < items.size() ? items[index] : nullptr;
        const IdScope scope{item != nullptr ? item->id().value : index};
        grid.go_to(index);
        view.items.cell(view, item, "Free place");
        const game::Object* dropped =
            view.items.dropped_in(view, last_box().grown(glm::vec2{0.1F * em()}));
        if (dropped != nullptr && dropped != item) {
            const bool joins = item != nullptr && game::can_merge(*dropped, *item);
            view.run("move", dropped->id(), joins ? item->id() : container,
                     static_cast<std::uint32_t>(std::min(index, items.size())));
        }
    }
}

} // namespace acdream::ui
