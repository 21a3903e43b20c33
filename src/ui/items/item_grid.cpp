#include "ui/items/item_grid.hpp"

#include "ui/questions.hpp"

#include <algorithm>

namespace acdream::ui {
namespace {

/// For a drag to a place that is out of view.
void scroll_at_edges(glm::vec2 pointer) {
    constexpr float edge = 0.7F;
    constexpr float em_per_s = 14;
    const Box area = window_box();
    if (!area.holds(pointer)) {
        return;
    }
    const float way = (pointer.y > area.end().y - edge * em() ? 1.0F : 0.0F) -
                      (pointer.y < area.corner.y + edge * em() ? 1.0F : 0.0F);
    if (way != 0) {
        const float step_px = std::max(em_per_s * em() * ImGui::GetIO().DeltaTime, 1.0F);
        ImGui::SetScrollY(std::max(ImGui::GetScrollY() + way * step_px, 0.0F));
    }
}

} // namespace

Grid::Grid()
    : start_{vec(ImGui::GetCursorPos())},
      columns_{static_cast<std::size_t>(
          std::max(1.0F, (width_left() + cell_pitch - cell_side + 0.05F) / cell_pitch))} {}

void Grid::go_to(glm::vec2 cells) const {
    ImGui::SetCursorPos(px(start_ + cells * cell_pitch * em()));
}

void Grid::go_to(std::size_t index) const {
    go_to(glm::vec2{glm::uvec2{index % columns_, index / columns_}});
}

void show_items(const View& view, const Items& items, ObjectId container) {
    const auto rows_in_view = static_cast<std::size_t>(height_left() / cell_pitch);
    const Grid grid;
    const std::size_t rows = std::max(rows_in_view, items.size() / grid.columns() + 1);
    for (std::size_t index = 0; index < rows * grid.columns(); ++index) {
        const game::Object* item = index < items.size() ? items[index] : nullptr;
        const IdScope scope{item != nullptr ? item->id().value : index};
        grid.go_to(index);
        view.items.cell(view, item, {.name = item != nullptr ? "" : "Free place"});
        const game::Object* dropped =
            view.items.dropped_in(view, last_box().grown(glm::vec2{0.1F * em()}));
        if (dropped != nullptr && dropped != item) {
            const bool joins = item != nullptr && game::can_merge(*dropped, *item);
            move_or_ask(view, *dropped, joins ? item->id() : container,
                        static_cast<std::uint32_t>(std::min(index, items.size())));
        }
    }
    if (view.items.dragged(view) != nullptr) {
        scroll_at_edges(view.frame.input.pointer.position);
    }
}

} // namespace acdream::ui
