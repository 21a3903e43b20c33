// Where the player's things are, and the moves that it has asked for. No item moves until the
// server says so, and so a refusal has nothing to undo.
#pragma once

#include "acdream/game/commands.hpp"
#include "acdream/game/events.hpp"
#include "acdream/game/objects.hpp"

#include <deque>
#include <set>

namespace acdream::game {

class Inventory {
public:
    /// The objects must outlive this.
    explicit Inventory(Objects& objects) : objects_{objects} {}

    static void add_handlers(Handlers& handlers);

    void ask(const MoveItem& move, Outbox& outbox);
    void ask(const Equip& equip, Outbox& outbox);
    void ask(const Drop& drop, Outbox& outbox);
    void ask(const Give& give, Outbox& outbox);
    void ask(const SplitStack& split, Outbox& outbox);
    void ask(const TakeAll& take, Outbox& outbox);
    void ask(const CloseContainer& close, Outbox& outbox);

    /// A locked item is not joined to another stack when it is put away. ItemLocks has the rest.
    void set_locked(ObjectId item, bool is_locked);
    [[nodiscard]] const std::set<ObjectId>& locked() const { return locked_; }

    /// Whether `advance` will send something. A server takes one move at a time.
    [[nodiscard]] bool has_move_to_send() const;

    /// Sends the next move, or gives up on one that has had no answer. Call it once a tick.
    void advance(Outbox& outbox);

    /// Whether the player is still straightening up after a move. ACE refuses a use or a gift until
    /// then.
    [[nodiscard]] bool is_rising() const { return ticks_to_rise_ > 0; }

    /// In order, with packs last. The player is its own main pack.
    [[nodiscard]] std::vector<const Object*> contents_of(ObjectId container) const;

    /// A server lists a container's items first, and describes them afterwards.
    [[nodiscard]] bool knows_all_in(ObjectId container) const;

    /// What the player wears and holds.
    [[nodiscard]] std::vector<const Object*> worn() const;

    /// All that it has: worn, in its main pack and in its other packs.
    [[nodiscard]] std::vector<const Object*> possessions() const;
    [[nodiscard]] bool owns(const Object& item) const;

    /// The chest or corpse that the player is looking into, if any.
    [[nodiscard]] ObjectId open_container() const { return open_container_; }

    [[nodiscard]] bool is_moving(ObjectId item) const;
    [[nodiscard]] bool is_busy() const { return !moves_.empty(); }

    // For an inventory that is kept outside a Game.
    void receive(const protocol::ServerMessage& message, Output& output);
    void ask(const MoveItem& move, Output& output);
    void ask(const Equip& equip, Output& output);
    void ask(const Drop& drop, Output& output);
    void ask(const Give& give, Output& output);
    void ask(const SplitStack& split, Output& output);
    void ask(const TakeAll& take, Output& output);
    void ask(const CloseContainer& close, Output& output);
    void advance(Output& output);

private:
    struct Move {
        ObjectId item;
        std::optional<protocol::AnyMessage> message; ///< None to stow it wherever there is room.
        bool clears_the_way = false;                 ///< For the moves behind it.
    };

    void on(const protocol::YouAre& message);
    void on(const protocol::PlayerDescription& message);
    void on(const protocol::Contents& message);
    void on(const protocol::ContainerClosed& message);
    void on(const protocol::Contained& message, Outbox& outbox);
    void on(const protocol::Wielded& message, Outbox& outbox);
    void on(const protocol::Dropped& message, Outbox& outbox);
    void on(const protocol::MoveRefused& message, Outbox& outbox);
    void on(const protocol::ItemGone& message, Outbox& outbox);
    void on(const protocol::DeleteObject& message, Outbox& outbox);
    void on(const protocol::StackSize& message, Outbox& outbox);

    void queue(ObjectId item, std::optional<protocol::AnyMessage> message = {});
    void wield(const Object& item, std::uint32_t slots, std::optional<std::uint32_t> amount = {});
    void finish(ObjectId item, Outbox& outbox);
    void refuse(std::string_view reason, Outbox& outbox);
    [[nodiscard]] std::optional<protocol::AnyMessage> way_to_stow(const Object& item) const;
    [[nodiscard]] bool has_room(ObjectId container, const Object& item) const;
    [[nodiscard]] ObjectId first_pack_with_room(const Object& item) const;
    void list(ObjectId container, const std::vector<protocol::ListedItem>& items);
    void insert(const protocol::Contained& message);
    void unlist(ObjectId item);

    Objects& objects_;
    ObjectId player_;
    ObjectId open_container_;
    std::map<ObjectId, std::vector<ObjectId>> order_; ///< By container.
    std::set<ObjectId> locked_;
    std::deque<Move> moves_;
    int ticks_waited_ = 0; ///< For the answer to the first move; 0 until it is sent.
    int ticks_to_rise_ = 0;
};

/// Whether all or part of one stack would fit on another.
bool can_merge(const Object& from, const Object& to);

} // namespace acdream::game
