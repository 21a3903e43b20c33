// Asking for items to be moved, and naming them in commands.
#pragma once

#include "game/movement/movement.hpp"
#include "game/objects/nearby.hpp"

#include "acdream/game/inventory.hpp"

namespace acdream::game {

class ItemRequests {
public:
    ItemRequests(Inventory& inventory, Objects& objects, Movement& movement, Outbox& outbox,
                 TickQueue& next_tick)
        : inventory_{inventory}, objects_{objects}, movement_{movement}, outbox_{outbox},
          next_tick_{next_tick} {}

    /// Hands it to Inventory::ask in the next tick. The task ends when every waiting move has, and
    /// fails if one is refused.
    template <class Request>
    cmd::Task ask(const Request& request) {
        return ask_if_alive([this, request] { inventory_.ask(request, outbox_); });
    }

    void send_next_move(const Ticked& tick);

private:
    cmd::Task ask_if_alive(std::function<void()> ask);

    Inventory& inventory_;
    Objects& objects_;
    Movement& movement_;
    Outbox& outbox_;
    TickQueue& next_tick_;
};

// Candidates for object_argument.

ObjectList possessions(const cmd::Context& context);

/// In the chest or corpse that is open, and then in sight.
ObjectList things_in_reach(const cmd::Context& context);

ObjectList possessions_then_things_in_reach(const cmd::Context& context);

ObjectList one_after_other(ObjectList first, const ObjectList& second);

} // namespace acdream::game
