// Possessions that the player has locked, so that no slip can drop, give, sell or destroy them.
// A server knows nothing of it.
#pragma once

#include "game/features.hpp"

#include "acdream/game/inventory.hpp"

namespace acdream::game {

/// An event, so that the interface can save it.
struct LockChanged {
    ObjectId item;
    bool is_locked = false;
};

class ItemLocks {
public:
    ItemLocks(const Objects& objects, Inventory& inventory, Outbox& outbox)
        : objects_{objects}, inventory_{inventory}, outbox_{outbox} {}

    /// The item need not be known yet.
    void set(ObjectId item, bool is_locked);

    [[nodiscard]] bool is_locked(ObjectId item) const { return inventory_.locked().contains(item); }

    /// The item if it is locked, or else a locked one inside it. Null if neither.
    [[nodiscard]] const Object* locked_part_of(ObjectId item) const;

    /// Fails the command if parting with the item would lose one that is locked.
    void insist_on_keeping(ObjectId item) const;

private:
    const Objects& objects_;
    Inventory& inventory_;
    Outbox& outbox_;
};

} // namespace acdream::game
