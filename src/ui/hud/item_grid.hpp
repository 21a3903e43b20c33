// Items in rows of square cells, for the panels that show what a container holds.
#pragma once

#include "ui/hud/item_drag.hpp"

namespace acdream::ui {

using Items = std::vector<const game::Object*>;

/// From one cell to the next, in em.
inline constexpr float cell_pitch = cell_side + 0.2F;

/// Lays cells out in rows, from where the next control would go.
class Grid {
public:
    Grid();

    /// The next control goes so many cells across and down.
    void go_to(glm::vec2 cells) const;

    /// The next control goes in that cell, counting along the rows.
    void go_to(std::size_t index) const;

    [[nodiscard]] std::size_t columns() const { return columns_; }

private:
    glm::vec2 start_;
    std::size_t columns_;
};

/// A container's items, and some free cells. An item that is dropped on a stack of its kind joins
/// the stack, and otherwise takes that place.
void show_contents(const View& view, ObjectId container, std::size_t min_rows);

} // namespace acdream::ui
