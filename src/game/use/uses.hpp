// Using an object: opening a door, talking to an NPC, entering a portal, eating.
#pragma once

#include "game/movement/movement.hpp"
#include "game/selection/selector.hpp"

#include "acdream/game/inventory.hpp"

namespace acdream::game {

class Uses {
public:
    Uses(Movement& movement, const Inventory& inventory, Outbox& outbox)
        : movement_{movement}, inventory_{inventory}, outbox_{outbox} {}

    /// It is sent at the end of a tick, once the player has straightened up from any item.
    void use(ObjectId object) { waiting_.push_back(object); }

    void send_waiting(const Ticked& tick);
    void on_done(const protocol::UseDone& done);

private:
    Movement& movement_;
    const Inventory& inventory_;
    Outbox& outbox_;
    std::vector<ObjectId> waiting_;
};

/// What the use key acts on: the selection, or else the nearest thing. Null if nothing is near.
const Object* usable_at_hand(const Objects& objects, const Selector& selector);

} // namespace acdream::game
