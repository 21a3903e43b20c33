// The world under the interface: what the pointer is on, and the names over heads.
#pragma once

#include "view.hpp"

#include "acdream/scene/picking.hpp"

namespace acdream::ui {

struct Pointed {
    bool is_world = false; ///< And not a panel.
    scene::Pick pick;
    bool is_player = false;
};

Pointed pointed_at(const View& view);

/// A click selects, a double click acts or walks, and Escape is left to the panels.
void act_on_clicks(const View& view, const Pointed& pointed);

void show_names(const View& view, const Pointed& pointed);

} // namespace acdream::ui
