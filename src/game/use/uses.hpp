// Using an object: opening a door, talking to an NPC, entering a portal, eating. A key or a healing
// kit is used on something else, its target.
#pragma once

#include "game/inventory/item_locks.hpp"
#include "game/movement/movement.hpp"
#include "game/prompts/prompts.hpp"
#include "game/selection/selector.hpp"

#include "acdream/game/inventory.hpp"

namespace acdream::game {

/// An event: the player has asked to use that object by itself.
struct UseBegun {
    ObjectId object;
};

class Uses {
public:
    Uses(Movement& movement, const Objects& objects, const Inventory& inventory,
         const ItemLocks& locks, Prompts& prompts, Outbox& outbox)
        : movement_{movement}, objects_{objects}, inventory_{inventory}, locks_{locks},
          prompts_{prompts}, outbox_{outbox} {}

    /// It is sent at the end of a tick, once the player has straightened up from any item. A
    /// possession that needs a target waits for the player to choose one.
    void use(ObjectId object);

    /// The task ends with the server's answer, or else on asking whether to destroy the target.
    cmd::Task apply(ObjectId item_id, ObjectId target_id);

    [[nodiscard]] bool wants_target_for(const Object& item) const;

    /// The item for which the player is choosing a target. Null if there is none.
    [[nodiscard]] const Object* item_awaiting_target() const;
    void cancel_targeting() { awaiting_target_ = {}; }

    /// Follows a use of that object to the server's answer, and through any teleport.
    [[nodiscard]] cmd::Task until_used(const Object& object) const;

    /// Whether a use is waiting to be sent, or for its answer. The answer does not say what to.
    [[nodiscard]] bool is_busy() const { return !waiting_.empty() || unanswered_ > 0; }

    /// A cast ends with the same answer as a use, so no use is sent during one.
    void set_held_back(bool is_held_back) { is_held_back_ = is_held_back; }

    void send_waiting(const Ticked& tick);
    void on_done(const protocol::UseDone& done);
    void on_sound(const protocol::PlaySound& sound);

private:
    Movement& movement_;
    const Objects& objects_;
    const Inventory& inventory_;
    const ItemLocks& locks_;
    Prompts& prompts_;
    Outbox& outbox_;
    std::vector<protocol::AnyMessage> waiting_;
    ObjectId awaiting_target_;
    ObjectId last_used_;
    bool is_held_back_ = false;
    int unanswered_ = 0;
    int ticks_since_sent_ = 0;
};

/// What the use key acts on: the selection, or else the nearest thing. Null if nothing is near.
const Object* usable_at_hand(const Objects& objects, const Selector& selector);

} // namespace acdream::game
