// The object that the player has picked out, which keys and buttons then act on.
#pragma once

#include "game/features.hpp"

#include "acdream/game/inventory.hpp"
#include "acdream/game/selection.hpp"

namespace acdream::game {

class Selector {
public:
    Selector(const Objects& objects, const Inventory& inventory, Outbox& outbox)
        : objects_{objects}, inventory_{inventory}, outbox_{outbox} {}

    /// No object clears the selection.
    void select(ObjectId id);

    enum class Order { nearest_first, farthest_first };

    /// Selects the first, and each time after that the next.
    void select_next(Among among, Order order = Order::nearest_first);

    /// What was selected before the present selection.
    [[nodiscard]] ObjectId last() const { return last_; }

    void on_health(const protocol::Health& health);
    void drop_if_gone(const Ticked& tick);

    [[nodiscard]] const Selection& selection() const { return selection_; }

    /// Null if there is none.
    [[nodiscard]] const Object* selected() const { return objects_.find(selection_.object); }

    [[nodiscard]] bool has_possession() const {
        return selected() != nullptr && inventory_.owns(*selected());
    }

private:
    const Objects& objects_;
    const Inventory& inventory_;
    Outbox& outbox_;
    Selection selection_;
    ObjectId last_;
    bool is_watching_health_ = false;
};

/// How near a selection must be for a key to act on it rather than on the nearest thing.
inline constexpr float selection_reach_m = 10;

} // namespace acdream::game
