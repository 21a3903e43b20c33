// The hot bars: possessions that a key uses.
#pragma once

#include "game/features.hpp"
#include "game/inventory/item_locks.hpp"
#include "protocol/shortcuts.hpp"

#include "acdream/game/inventory.hpp"

namespace acdream::game {

class Shortcuts {
public:
    Shortcuts(const Objects& objects, const Inventory& inventory, const ItemLocks& locks,
              Outbox& outbox)
        : objects_{objects}, inventory_{inventory}, locks_{locks}, outbox_{outbox} {}

    /// An item that was on another slot changes places with what was here. No item clears the slot.
    void set(std::size_t slot, ObjectId item);

    void on_description(const protocol::PlayerDescription& player);

    /// A stack or a kit that has been used up gives way to another of its kind, once there is one.
    void replace_used_up(const Ticked& tick);

    /// Null unless the player has it. Slots are counted from 0.
    [[nodiscard]] const Object* item(std::size_t slot) const;

    /// How many of its kind the player has, in all its stacks, or how many uses in all its kits.
    [[nodiscard]] std::uint32_t count(std::size_t slot) const { return slots_.at(slot).count; }

private:
    struct Slot {
        ObjectId item;
        std::uint32_t kind = 0; ///< Its class, if it is of a kind that is used up.
        std::uint32_t count = 0;
    };

    void put(std::size_t slot, ObjectId item);

    const Objects& objects_;
    const Inventory& inventory_;
    const ItemLocks& locks_;
    Outbox& outbox_;
    std::array<Slot, protocol::shortcut_count> slots_{};
};

} // namespace acdream::game
