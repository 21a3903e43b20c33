// Items in rows of square cells, for the panels that show what a container holds.
#pragma once

#include "ui/items/item_drag.hpp"

namespace acdream::ui {

using Items = std::vector<const game::Object*>;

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

/// Items in the current ScrollArea, with free cells after them. One that is dropped on a stack of
/// its kind joins the stack, and otherwise goes into the container, at that place.
void show_items(const View& view, const Items& items, ObjectId container);

} // namespace acdream::ui
