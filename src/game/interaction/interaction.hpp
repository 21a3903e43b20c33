// The commands that choose for themselves what to do with an object.
#pragma once

#include "game/selection/selector.hpp"

namespace acdream::game {

/// The selected loose item, or else the nearest. Null if none is near.
const Object* item_to_pick_up(const Objects& objects, const Inventory& inventory,
                              const Selector& selector);

} // namespace acdream::game
