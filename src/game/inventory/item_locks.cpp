#include "game/inventory/item_locks.hpp"

namespace acdream::game {

void ItemLocks::set(ObjectId item, bool is_locked) {
    inventory_.set_locked(item, is_locked);
    outbox_.notify(LockChanged{item, is_locked});
}

const Object* ItemLocks::locked_part_of(ObjectId item) const {
    const Object* whole = objects_.find(item);
    if (whole == nullptr || is_locked(item)) {
        return whole;
    }
    if (!whole->is_container()) {
        return nullptr;
    }
    for (const ObjectId id : inventory_.locked()) {
        const Object* locked = objects_.find(id);
        if (locked != nullptr && locked->description.game.container == item) {
            return locked;
        }
    }
    return nullptr;
}

void ItemLocks::insist_on_keeping(ObjectId item) const {
    if (const Object* locked = locked_part_of(item)) {
        cmd::fail(fmt::format("{} is locked; unlock it first", locked->full_name()));
    }
}

} // namespace acdream::game
