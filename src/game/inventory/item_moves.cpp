// What the player asks of its things.
#include "game/outbox.hpp"

#include "acdream/game/inventory.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace acdream::game {
namespace {

namespace slot = protocol::slot;

/// ACE gives up walking to an item after 15 s.
constexpr int max_ticks_waited = 20 * ticks_per_second;

/// The main pack's places, where the server does not say.
constexpr std::uint8_t usual_item_places = 102;
constexpr std::uint8_t usual_pack_places = 7;

std::uint32_t room_on(const Object& stack) {
    const std::uint32_t limit = stack.description.game.max_stack_size.value_or(1);
    return limit - std::min(limit, stack.count());
}

bool is_part_of(const Object* stack, std::optional<std::uint32_t> amount) {
    return stack != nullptr && amount && *amount < stack->count();
}

/// Clothes take all their slots. A ring or a bracelet takes one of its two, a free one if it can.
std::uint32_t slots_for(const Object& item, const std::vector<const Object*>& worn) {
    const std::uint32_t valid = item.description.game.valid_slots.value_or(0);
    if (valid == 0 || (valid & slot::clothing_and_armour) != 0) {
        return valid;
    }
    std::uint32_t free = valid;
    for (const Object* other : worn) {
        free &= ~other->description.game.wielded_slots.value_or(0);
    }
    return 1U << std::countr_zero(free != 0 ? free : valid);
}

/// A thrown weapon leaves a hand free for a shield.
std::uint32_t hands_for(const Object& item, std::uint32_t slots) {
    constexpr std::uint32_t needs_both = slot::any_weapon & ~slot::melee_weapon;
    if (slots == slot::missile_weapon && item.description.game.ammo_type.value_or(0) == 0) {
        return slots | slot::melee_weapon;
    }
    return (slots & needs_both) != 0 ? slots | slot::melee_weapon | slot::shield : slots;
}

bool is_in_the_way(const Object& worn, const Object& item, std::uint32_t slots) {
    const std::uint32_t taken = worn.description.game.wielded_slots.value_or(0);
    if ((slots & slot::clothing_and_armour) != 0) {
        return (worn.description.game.coverage.value_or(0) &
                item.description.game.coverage.value_or(0)) != 0;
    }
    // A server refuses a launcher and ammunition that do not suit each other.
    const std::uint16_t loaded = worn.description.game.ammo_type.value_or(0);
    const std::uint16_t wanted = item.description.game.ammo_type.value_or(0);
    if (loaded != 0 && wanted != 0 && loaded != wanted) {
        return true;
    }
    return (hands_for(worn, taken) & hands_for(item, slots)) != 0;
}

} // namespace

bool can_merge(const Object& from, const Object& to) {
    return from.id() != to.id() && from.description.game.class_id == to.description.game.class_id &&
           room_on(to) > 0;
}

void Inventory::set_locked(ObjectId item, bool is_locked) {
    if (is_locked) {
        locked_.insert(item);
    } else {
        locked_.erase(item);
    }
}

void Inventory::queue(ObjectId item, std::optional<protocol::AnyMessage> message) {
    if (!is_moving(item)) {
        moves_.push_back({item, std::move(message)});
    }
}

void Inventory::ask(const MoveItem& move, Outbox& /*outbox*/) {
    const Object* item = objects_.find(move.item);
    const Object* target = objects_.find(move.to);
    if (item == nullptr || target == nullptr) {
        queue(move.item);
    } else if (can_merge(*item, *target)) {
        queue(move.item,
              protocol::MergeStacks{move.item, move.to, std::min(item->count(), room_on(*target))});
    } else {
        queue(move.item, protocol::PutInContainer{move.item, move.to, move.place});
    }
}

void Inventory::ask(const Equip& equip, Outbox& outbox) {
    const Object* item = objects_.find(equip.item);
    const bool goes_left =
        item != nullptr && item->fits_left_hand() &&
        (equip.is_for_left_hand || item->has_flag(protocol::description_flag::goes_in_left_hand));
    const std::uint32_t side =
        item != nullptr ? equip.preferred_slots & item->description.game.valid_slots.value_or(0)
                        : 0;
    if (std::has_single_bit(side) && item->description.game.wielded_slots != side) {
        wield(*item, side);
        return;
    }
    if (item != nullptr && item->description.game.wielder == player_ &&
        (!equip.is_for_left_hand || item->description.game.wielded_slots == slot::shield)) {
        return;
    }
    const std::uint32_t slots = item != nullptr ? slots_for(*item, worn()) : 0;
    if (slots == 0 || (equip.is_for_left_hand && !goes_left && slots != slot::shield)) {
        outbox.tell(slots == 0 ? "That cannot be worn or wielded."
                               : "That cannot be held in the left hand.");
        outbox.notify(MoveFinished{equip.item, true});
        return;
    }
    wield(*item, goes_left ? slot::shield : slots, equip.amount);
}

void Inventory::wield(const Object& item, std::uint32_t slots,
                      std::optional<std::uint32_t> amount) {
    if (is_moving(item.id())) {
        return;
    }
    for (const Object* other : worn()) {
        // One that changes hands goes by way of the pack.
        if (other == &item || is_in_the_way(*other, item, slots)) {
            queue(other->id());
            moves_.back().clears_the_way = true;
        }
    }
    if (is_part_of(&item, amount)) {
        moves_.push_back({item.id(), protocol::SplitOff{item.id(), slots, *amount}});
    } else {
        moves_.push_back({item.id(), protocol::Wield{item.id(), slots}});
    }
}

void Inventory::ask(const Drop& drop, Outbox& /*outbox*/) {
    if (is_part_of(objects_.find(drop.item), drop.amount)) {
        queue(drop.item, protocol::SplitOff{.item = drop.item, .amount = *drop.amount});
    } else {
        queue(drop.item, protocol::Drop{drop.item});
    }
}

void Inventory::ask(const Give& give, Outbox& outbox) {
    const Object* item = objects_.find(give.item);
    const std::uint32_t held = item != nullptr ? item->count() : 1;
    const std::uint32_t amount = give.amount.value_or(held);
    if (amount == 0 || amount > held) {
        outbox.tell(fmt::format("That stack has {}, so you cannot give {}.", held, amount));
        outbox.notify(MoveFinished{give.item, true});
        return;
    }
    queue(give.item, protocol::Give{give.recipient, give.item, amount});
}

void Inventory::ask(const SplitStack& split, Outbox& outbox) {
    const Object* item = objects_.find(split.item);
    if (item == nullptr || split.amount == 0 || split.amount >= item->count()) {
        outbox.tell("A stack splits into two, each of at least one.");
        outbox.notify(MoveFinished{split.item, true});
        return;
    }
    // Its own pack comes first. With no room anywhere, ACE would answer with a programmer's text.
    const ObjectId own = owns(*item) ? item->description.game.container.value_or(player_) : player_;
    const ObjectId roomy = has_room(own, *item) ? own : first_pack_with_room(*item);
    if (!roomy) {
        outbox.tell("Your packs have no place for another stack.");
        outbox.notify(MoveFinished{split.item, true});
        return;
    }
    queue(split.item, protocol::SplitStack{split.item, roomy, 0, split.amount});
}

void Inventory::ask(const TakeAll& /*take*/, Outbox& /*outbox*/) {
    for (const Object* item : contents_of(open_container_)) {
        queue(item->id());
    }
}

void Inventory::ask(const CloseContainer& /*close*/, Outbox& outbox) {
    if (open_container_) {
        outbox.send(protocol::CloseContainer{std::exchange(open_container_, {})});
    }
}

bool Inventory::has_room(ObjectId container, const Object& item) const {
    const Object* pack = objects_.find(container);
    if (pack == nullptr) {
        return false;
    }
    const protocol::GameData& data = pack->description.game;
    const bool is_main = container == player_;
    const auto taken = std::ranges::count(contents_of(container), item.takes_pack_place(),
                                          &Object::takes_pack_place);
    return taken < (item.takes_pack_place()
                        ? data.container_slots.value_or(is_main ? usual_pack_places : 0)
                        : data.item_slots.value_or(is_main ? usual_item_places : 0));
}

/// None if all are full.
ObjectId Inventory::first_pack_with_room(const Object& item) const {
    if (has_room(player_, item)) {
        return player_;
    }
    for (const Object* pack : contents_of(player_)) {
        if (pack->takes_pack_place() && has_room(pack->id(), item)) {
            return pack->id();
        }
    }
    return {};
}

/// On a stack of its kind that has room for it all, or else in the first pack with a free place, or
/// else as much of a loose stack as fits on another.
std::optional<protocol::AnyMessage> Inventory::way_to_stow(const Object& item) const {
    const bool is_apart = locked_.contains(item.id());
    const Object* stack_with_some_room = nullptr;
    for (const Object* stack : possessions()) {
        if (is_apart || !stack->description.game.container || !can_merge(item, *stack)) {
            continue;
        }
        if (room_on(*stack) >= item.count()) {
            return protocol::MergeStacks{item.id(), stack->id(), item.count()};
        }
        stack_with_some_room = stack;
    }
    if (const ObjectId pack = first_pack_with_room(item)) {
        return protocol::PutInContainer{item.id(), pack};
    }
    if (const Object* stack = stack_with_some_room; stack != nullptr && !owns(item)) {
        return protocol::MergeStacks{item.id(), stack->id(), room_on(*stack)};
    }
    return std::nullopt;
}

bool Inventory::has_move_to_send() const {
    if (moves_.empty() || ticks_waited_ > 0) {
        return false;
    }
    const std::optional<protocol::AnyMessage>& message = moves_.front().message;
    return !(message && message->is<protocol::Give>() && is_rising());
}

void Inventory::advance(Outbox& outbox) {
    const bool can_send = has_move_to_send();
    ticks_to_rise_ = std::max(ticks_to_rise_ - 1, 0);
    ticks_waited_ += ticks_waited_ > 0 ? 1 : 0;
    if (ticks_waited_ > max_ticks_waited) {
        refuse("The server did not answer, so the item stays where it was.", outbox);
    }
    if (!can_send) {
        return;
    }
    const Move& move = moves_.front();
    const Object* item = objects_.find(move.item);
    if (item == nullptr) {
        refuse("It is no longer there.", outbox);
    } else if (const auto message = move.message ? move.message : way_to_stow(*item)) {
        const auto* merge = message->as<protocol::MergeStacks>();
        if (!move.message && merge != nullptr && merge->amount < item->count()) {
            outbox.tell(fmt::format("Your packs have room for only {} of those.", merge->amount));
        }
        outbox.send(*message);
        moves_.front().message = message;
        ticks_waited_ = 1;
    } else {
        refuse("Your packs are full.", outbox);
    }
}

} // namespace acdream::game
