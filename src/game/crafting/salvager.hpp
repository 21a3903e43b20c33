// Salvaging: the things that are to be broken down, and what came of it.
#pragma once

#include "game/character/character.hpp"
#include "game/inventory/item_locks.hpp"
#include "game/objects/nearby.hpp"
#include "game/use/uses.hpp"
#include "protocol/crafting.hpp"

namespace acdream::game {

/// Whether the bags among them hold more than 100 units of some material. ACE drops the excess.
bool overfills_a_bag(const ObjectList& items);

class Salvager {
public:
    Salvager(const Inventory& inventory, const Objects& objects, const ItemLocks& locks,
             const Character& character, Outbox& outbox)
        : inventory_{inventory}, objects_{objects}, locks_{locks}, character_{character},
          outbox_{outbox} {}

    /// Using the tool opens the list.
    void on_use(const UseBegun& use);
    void on_result(const protocol::Salvaged& result);

    [[nodiscard]] bool is_open() const { return is_open_; }
    void close();

    /// Null if the player has none.
    [[nodiscard]] const Object* tool() const;

    /// Empty if it can be salvaged.
    [[nodiscard]] std::string reason_to_refuse(const Object& item) const;

    /// The possessions that can be, by material and then by workmanship.
    [[nodiscard]] ObjectList candidates() const;

    /// Those of them that are marked.
    [[nodiscard]] ObjectList marked() const;
    void mark(ObjectId item, bool is_marked);

    /// Fails the command if one cannot be. The task ends when they have become salvage.
    cmd::Task salvage(const ObjectList& items);

private:
    [[nodiscard]] std::set<ObjectId> bag_ids() const;
    [[nodiscard]] cmd::Task wait_for_new_bag(const std::set<ObjectId>& old_bags) const;

    const Inventory& inventory_;
    const Objects& objects_;
    const ItemLocks& locks_;
    const Character& character_;
    Outbox& outbox_;
    std::set<ObjectId> marked_;
    bool is_open_ = false;
};

/// The share of its mana that each item had, when the server was last asked.
struct ItemManas {
    std::map<ObjectId, float> shares;
};

} // namespace acdream::game
