// A player's requests to move items. One that cannot be met is refused, and changes nothing.
#include "items.hpp"
#include "rules.hpp"

#include <algorithm>

namespace acdream::server {
namespace {

namespace code = protocol::notice_code;

/// So many times its capacity is the most that a player can carry.
constexpr std::int64_t max_load = 3;

constexpr double stoop_s = 0.35;

void refuse(const Realm& realm, const Player& player, ObjectId item, std::uint32_t error) {
    tell(realm, player, protocol::MoveRefused{item, error});
}

bool has_access(const Realm& realm, const Player& player, ObjectId keeper) {
    const auto fixture = realm.fixtures.find(keeper);
    const Store* store =
        fixture != realm.fixtures.end() ? std::get_if<Store>(&fixture->second.role) : nullptr;
    return keeper == player.id() || (store != nullptr && store->viewer == player.id());
}

/// The item, if the player can lay hands on it now. Otherwise the player is refused, or is sent to
/// where the item lies, and the request is made again there.
Item* reach_for(Realm& realm, Player& player, ObjectId id, const protocol::AnyMessage& request) {
    Item* item = find_item(realm, id);
    if (item == nullptr || (item->holder && !has_access(realm, player, keeper_of(realm, *item)))) {
        refuse(realm, player, id, realm.fixtures.contains(id) ? code::stuck : code::object_gone);
        return nullptr;
    }
    const rules::Sheet& sheet = player.character->sheet;
    const std::int64_t burden = sheet.number(protocol::property::int_burden) +
                                std::int64_t{item->kind->burden} * item->count;
    if (keeper_of(realm, *item) != player.id() &&
        burden > max_load * rules::burden_capacity(realm.tables, sheet)) {
        refuse(realm, player, id, code::too_encumbered);
        return nullptr;
    }
    return item->holder || approach(realm, player, realm.fixtures.at(id), request) ? item : nullptr;
}

void stoop(const Realm& realm, Player& player) {
    set_motion(realm, player, holding(protocol::command::pick_up, 1, stance_of(player)));
    player.rises_at = realm.now + stoop_s;
}

void lift(Realm& realm, Player& player, const Item& item) {
    if (!item.holder) {
        stoop(realm, player);
        player.known.erase(item.id); // To all others it is gone.
        remove_fixture(realm, item.id);
        tell(realm, player, protocol::PickedUp{item.id});
        show_contents(realm, player, item.id);
        play_sound(realm, player, dat::sound_kind::pick_up);
    }
}

bool has_room(Realm& realm, const Player& player, ObjectId container, const Item& item) {
    const bool is_pack = item.kind->places > 0;
    const Item* pack = find_item(realm, container);
    if (!has_access(realm, player, pack != nullptr ? pack->holder : container) ||
        (pack != nullptr && is_pack)) {
        return false;
    }
    const auto taken = std::ranges::count_if(items_in(realm, container), [&](const Item& other) {
        return other.id != item.id && other.worn_slots == 0 && (other.kind->places > 0) == is_pack;
    });
    return taken <
           (pack != nullptr ? pack->kind->places : (is_pack ? main_pack_packs : main_pack_items));
}

/// Makes the item the `place`th of its kind in the container, and tells the player.
void place_in(Realm& realm, Player& player, Item item, ObjectId container, std::uint32_t place) {
    std::erase_if(realm.items, [&](const Item& other) { return other.id == item.id; });
    const bool is_pack = item.kind->places > 0;
    std::uint32_t passed = 0;
    const auto next = std::ranges::find_if(realm.items, [&](const Item& other) {
        return other.holder == container && other.worn_slots == 0 &&
               (other.kind->places > 0) == is_pack && passed++ == place;
    });
    item.holder = container;
    item.worn_slots = 0;
    realm.items.insert(next, item);
    note_belongings(realm, player);
    tell(realm, player,
         protocol::Contained{item.id, container, place,
                             is_pack ? protocol::ItemKind::pack : protocol::ItemKind::plain});
}

} // namespace

void act(Realm& realm, Player& player, const protocol::PutInContainer& put) {
    const Item* item = reach_for(realm, player, put.item, put);
    if (item != nullptr && !has_room(realm, player, put.container, *item)) {
        refuse(realm, player, put.item, code::no_room);
    } else if (item != nullptr) {
        if (item->worn_slots != 0) {
            play_sound(realm, player, dat::sound_kind::unwield);
        }
        lift(realm, player, *item);
        place_in(realm, player, *item, put.container, put.place);
    }
}

void act(Realm& realm, Player& player, const protocol::Wield& wield) {
    Item* item = reach_for(realm, player, wield.item, wield);
    if (item == nullptr) {
        return;
    }
    const auto is_in_the_way = [&](const Item& other) {
        return other.worn_slots != 0 && (other.worn_slots == wield.slots ||
                                         (other.kind->coverage & item->kind->coverage) != 0);
    };
    if (!can_be_worn_at(*item->kind, wield.slots) ||
        std::ranges::any_of(items_in(realm, player.id()), is_in_the_way)) {
        refuse(realm, player, wield.item, code::slot_taken);
        return;
    }
    lift(realm, player, *item);
    item->holder = player.id();
    item->worn_slots = wield.slots;
    tell(realm, player, protocol::Wielded{wield.item, wield.slots});
    play_sound(realm, player, dat::sound_kind::wield);
    note_belongings(realm, player);
}

void act(Realm& realm, Player& player, const protocol::Drop& drop) {
    const Item* item = find_item(realm, drop.item);
    if (item == nullptr || keeper_of(realm, *item) != player.id()) {
        refuse(realm, player, drop.item, code::object_gone);
        return;
    }
    // At the player's feet, which is the one place known not to be in a wall.
    put_on_ground(realm, drop.item, player.position());
    note_belongings(realm, player);
    stoop(realm, player);
    tell(realm, player, protocol::Dropped{drop.item});
    play_sound(realm, player, dat::sound_kind::drop);
}

void act(Realm& realm, Player& player, const protocol::MergeStacks& merge) {
    const Item* from = reach_for(realm, player, merge.from, merge);
    Item* to = find_item(realm, merge.to);
    if (from == nullptr) {
        return;
    }
    if (to == nullptr || to == from || to->kind != from->kind ||
        !has_access(realm, player, keeper_of(realm, *to)) || merge.amount == 0 ||
        merge.amount > from->count || to->count + merge.amount > to->kind->most_in_stack) {
        refuse(realm, player, merge.from, code::no_room);
        return;
    }
    to->count = static_cast<std::uint16_t>(to->count + merge.amount);
    tell(realm, player, protocol::StackSize{0, merge.to, to->count, to->count * to->kind->value});
    take_away(realm, player, merge.from, merge.amount);
}

void act(Realm& realm, Player& player, const protocol::SplitOff& split) {
    const Item* stack = find_item(realm, split.item);
    if (stack == nullptr || keeper_of(realm, *stack) != player.id() || split.amount == 0 ||
        split.amount >= stack->count) {
        refuse(realm, player, split.item, code::object_gone);
        return;
    }
    const Item part = *create_item(
        realm, {stack->kind->id, static_cast<std::uint16_t>(split.amount)}, player.id());
    tell(realm, player, protocol::CreateObject{describe_item(part)});
    take_away(realm, player, split.item, split.amount);
    if (split.slots) {
        act(realm, player, protocol::Wield{part.id, *split.slots});
    } else {
        act(realm, player, protocol::Drop{part.id});
    }
}

void act(Realm& realm, Player& player, const protocol::SplitStack& split) {
    const Item* stack = reach_for(realm, player, split.item, split);
    if (stack == nullptr) {
        return;
    }
    if (split.amount == 0 || split.amount >= stack->count ||
        !has_room(realm, player, split.container, {.kind = stack->kind})) {
        refuse(realm, player, split.item, code::no_room);
        return;
    }
    const Item part = *create_item(
        realm, {stack->kind->id, static_cast<std::uint16_t>(split.amount)}, split.container);
    tell(realm, player, protocol::CreateObject{describe_item(part)});
    place_in(realm, player, part, split.container, split.place);
    take_away(realm, player, split.item, split.amount);
}

} // namespace acdream::server
