// Moving or resizing one panel with the pointer. Edges snap to the screen's and to other panels'.
#pragma once

#include "ui/widgets.hpp"

namespace acdream::ui {

/// Which edges of a box: on each axis -1 is the low one, 1 the high one, and 0 neither.
using Edges = glm::ivec2;

/// Those that the pointer is on, from inside.
Edges edges_at(const Box& box, glm::vec2 pointer);

class PanelGrip {
public:
    /// With no edges, it moves the whole box.
    PanelGrip(const Box& box, Edges edges, glm::vec2 pointer)
        : box_{box}, edges_{edges}, pressed_at_{pointer} {}

    /// The box as it is now. None until the pointer has moved by more than a shaky click does.
    std::optional<Box> follow(glm::vec2 pointer, glm::vec2 min_size_px,
                              std::span<const Box> others);

private:
    Box box_;
    Edges edges_;
    glm::vec2 pressed_at_;
    bool has_moved_ = false;
};

/// It is measured from the nearest corner, edge or middle of the screen, so that it keeps to that
/// when the window changes size.
Placement placement_of(const Box& box);

/// Brought onto the screen. `last_size_px` is for a height that fits the content.
Placement on_screen(Placement placement, glm::vec2 last_size_px);

} // namespace acdream::ui
