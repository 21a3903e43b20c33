// The commands that choose for themselves what to do with an object.
#pragma once

#include "game/selection/selector.hpp"

namespace acdream::game {

class Appraiser;
class Attacks;
class ItemRequests;
class Movement;
class Uses;

/// What a double click does.
struct Activation {
    const Objects& objects;
    const Inventory& inventory;
    ItemRequests& items;
    Attacks& attacks;
    Uses& uses;
    Appraiser& appraiser;
    TickQueue& next_tick;
    const Movement& movement;

    /// It happens in the next tick.
    [[nodiscard]] cmd::Task begin(ObjectId object) const;
    void activate(ObjectId id) const;
};

/// The selected loose item, or else the nearest. Null if none is near.
const Object* item_to_pick_up(const Objects& objects, const Inventory& inventory,
                              const Selector& selector);

} // namespace acdream::game
