// Choosing what to use an item on, such as a key or a healing kit.
#pragma once

#include "ui/items/icons.hpp"

namespace acdream::ui {

/// The item for which the player is choosing a target. Null if there is none.
const game::Object* item_awaiting_target(const View& view);

/// If a target is being chosen, takes that object for it and returns true.
bool choose_as_target(const View& view, ObjectId target);

/// Crosshairs at the pointer, with the item's icon and what to do.
void show_targeting_cursor(const View& view, Icons& icons);

} // namespace acdream::ui
