// The world under the interface: what the pointer is on, and the names over heads.
#pragma once

#include "ui/view.hpp"

#include "acdream/scene/picking.hpp"

namespace acdream::ui {

struct WorldHover {
    bool is_world = false; ///< False while the pointer is over a panel.
    scene::Pick pick;
    bool is_player = false;
};

WorldHover find_world_hover(const View& view);

/// A click selects, and a double click uses the object or runs to that spot.
void act_on_clicks(const View& view, const WorldHover& hover);

void show_names(const View& view, const WorldHover& hover);

} // namespace acdream::ui
