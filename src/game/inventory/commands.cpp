#include "game/inventory/item_locks.hpp"
#include "game/inventory/item_requests.hpp"

namespace acdream::game {
namespace {

/// The list of what is in a container comes before the things themselves.
constexpr double patience_for_contents_s = 1;
constexpr double patience_for_container_s = 5;

ObjectList worn_items(const cmd::Context& context) {
    return context.get<Inventory>().worn();
}

ObjectList possessions_then_things_in_sight(const cmd::Context& context) {
    return one_after_other(possessions(context), objects_in_sight(context.get<Objects>()));
}

/// Anything can be named, so that the server says why not, but Tab offers only what is loose.
cmd::Argument item_to_take() {
    cmd::Argument argument = object_argument("ITEM", things_in_reach);
    argument.suggest = [](const cmd::Context& context) {
        std::vector<std::string> names;
        for (const Object* thing : things_in_reach(context)) {
            if (thing->can_be_taken()) {
                names.push_back(thing->full_name());
            }
        }
        return names;
    };
    return argument;
}

cmd::Task stow_item(ItemRequests& requests, ObjectId item) {
    return requests.ask(MoveItem{item});
}

cmd::Task loot(ItemRequests& requests, const Inventory& inventory) {
    const auto is_ready = [&inventory](cmd::Elapsed elapsed) {
        const ObjectId container = inventory.open_container();
        return container && (!inventory.contents_of(container).empty() ||
                             elapsed.has_reached(patience_for_contents_s));
    };
    const auto take_all = [&requests] {
        return requests.ask(TakeAll{});
    };
    if (is_ready({})) {
        return take_all();
    }
    const cmd::Timeout timeout{"no chest or corpse is open; use one first",
                               patience_for_container_s};
    return cmd::Task::until(is_ready, timeout).then(take_all);
}

std::string place_of(const Objects& objects, const Object& item) {
    const Object* pack = objects.find(item.description.game.container.value_or(ObjectId{}));
    if (pack == nullptr) {
        return "Worn";
    }
    return pack == objects.player() ? "Carried" : "In " + pack->name();
}

void print_inventory(const Inventory& inventory, const Objects& objects, const Character& character,
                     Outbox& outbox) {
    for (const Object* item : inventory.possessions()) {
        const std::string count = item->count() > 1 ? fmt::format(" ({})", item->count()) : "";
        outbox.tell(fmt::format("{}: {}{}", place_of(objects, *item), item->full_name(), count));
    }
    outbox.tell(fmt::format("Burden: {}", character.sheet.number(protocol::property::int_burden)));
}

cmd::Task drop_item(ItemRequests& requests, const ItemLocks& locks, ObjectId item) {
    locks.insist_on_keeping(item);
    return requests.ask(Drop{item});
}

void insist_on_amount(const Objects& objects, ObjectId item, std::uint32_t amount) {
    const Object* stack = objects.find(item);
    if (stack != nullptr && (amount == 0 || amount > stack->count())) {
        cmd::fail(fmt::format("that stack has {}", stack->count()));
    }
}

cmd::Task drop_part(ItemRequests& requests, const Objects& objects, const ItemLocks& locks,
                    ObjectId item, std::uint32_t amount) {
    locks.insist_on_keeping(item);
    insist_on_amount(objects, item, amount);
    return requests.ask(Drop{item, amount});
}

cmd::Task equip_part(ItemRequests& requests, const Objects& objects, ObjectId item,
                     std::uint32_t amount) {
    insist_on_amount(objects, item, amount);
    return requests.ask(Equip{.item = item, .amount = amount});
}

cmd::Task give_item(ItemRequests& requests, const ItemLocks& locks, ObjectId item,
                    ObjectId recipient, std::optional<std::uint32_t> amount) {
    locks.insist_on_keeping(item);
    return requests.ask(Give{item, recipient, amount});
}

cmd::Task move_item(ItemRequests& requests, const ItemLocks& locks, const Objects& objects,
                    const Inventory& inventory, ObjectId item, ObjectId to,
                    std::optional<std::uint32_t> place) {
    const Object* moved = objects.find(item);
    const Object* target = objects.find(to);
    if (moved != nullptr && target != nullptr && target != objects.player()) {
        // A stack that joins another ceases to be, and so would lose its lock.
        const bool loses_lock = can_merge(*moved, *target) && !locks.is_locked(to);
        if (loses_lock || !inventory.owns(*target)) {
            locks.insist_on_keeping(item);
        }
    }
    return requests.ask(MoveItem{item, to, place.value_or(0)});
}

/// Each stack goes whole onto an earlier one of its kind that has the room.
cmd::Task join_stacks(ItemRequests& requests, const Inventory& inventory, const ItemLocks& locks) {
    std::vector<std::pair<const Object*, std::uint32_t>> kept; // With how many each will hold.
    cmd::Task task = cmd::Task::done();
    for (const Object* stack : inventory.possessions()) {
        if (!stack->description.game.container || locks.is_locked(stack->id())) {
            continue;
        }
        const auto onto = std::ranges::find_if(kept, [stack](const auto& other) {
            return can_merge(*stack, *other.first) &&
                   other.second + stack->count() <= stack->description.game.max_stack_size;
        });
        if (onto == kept.end()) {
            kept.emplace_back(stack, stack->count());
        } else {
            onto->second += stack->count();
            task = requests.ask(MoveItem{stack->id(), onto->first->id()});
        }
    }
    return task;
}

void add_commands_for_locks_and_stacks(cmd::Table& table) {
    const cmd::Argument own_item = object_argument("ITEM", possessions);
    const auto set_lock = [](ItemLocks& locks, bool is_locked, ObjectId item) {
        locks.set(item, is_locked);
    };
    table.add({.name = "join-stacks", .help = "Joins the stacks that fit together."}, join_stacks);
    table.add({.name = "lock-item",
               .help = "Keeps it from being dropped, given, sold, put in a chest or destroyed. A "
                       "script's locks last for its run.",
               .arguments = {own_item},
               .fixed_values = {true}},
              set_lock);
    table.add({.name = "unlock-item",
               .help = "Undoes that.",
               .arguments = {own_item},
               .fixed_values = {false},
               .callers = cmd::Callers::only_player},
              set_lock);
}

void add_commands_for_own_items(cmd::Table& table) {
    namespace slot = protocol::slot;
    const cmd::Argument own_item = object_argument("ITEM", possessions);
    table.add({.name = "equip",
               .help = "Wears or wields it, taking off whatever is in the way.",
               .arguments = {own_item}},
              [](ItemRequests& requests, ObjectId item) { return requests.ask(Equip{item}); });
    table.add({.name = "equip-left",
               .help = "Wields a one-handed melee weapon in the left hand, in place of a shield.",
               .arguments = {own_item}},
              [](ItemRequests& requests, ObjectId item) {
                  return requests.ask(Equip{.item = item, .is_for_left_hand = true});
              });
    table.add({.name = "equip-side",
               .help = "Wears a ring or a bracelet on that side, taking off what is there.",
               .arguments = {cmd::choice({{"left", slot::left_wrist | slot::left_ring},
                                          {"right", slot::right_wrist | slot::right_ring}}),
                             own_item}},
              [](ItemRequests& requests, std::uint32_t side, ObjectId item) {
                  return requests.ask(Equip{.item = item, .preferred_slots = side});
              });
    table.add({.name = "unequip",
               .help = "Takes it off, and puts it in a pack.",
               .arguments = {object_argument("ITEM", worn_items)}},
              stow_item);
    table.add({.name = "drop", .help = "Puts it on the ground.", .arguments = {own_item}},
              drop_item);
    table.add({.name = "drop-some",
               .help = "Puts so many of a stack on the ground.",
               .arguments = {own_item, cmd::whole_number("N", 1)}},
              drop_part);
    table.add({.name = "equip-some",
               .help = "Wields so many of a stack, such as of arrows.",
               .arguments = {own_item, cmd::whole_number("N", 1)}},
              equip_part);
    table.add({.name = "give",
               .help = "Hands it to an NPC or a player: the whole stack, or so many of it.",
               .arguments = {own_item, object_in_sight("RECIPIENT"),
                             cmd::optional(cmd::whole_number("N", 1))}},
              give_item);
    table.add({.name = "move",
               .help = "Puts it in a pack or a chest, at a place counted from 0. In place of a "
                       "pack it can name a stack to join.",
               .arguments = {own_item, object_argument("PACK", possessions_then_things_in_sight),
                             cmd::optional(cmd::whole_number("PLACE", 0))}},
              move_item);
    table.add({.name = "split",
               .help = "Makes a new stack of so many, beside the old one.",
               .arguments = {own_item, cmd::whole_number("AMOUNT", 1)}},
              [](ItemRequests& requests, ObjectId item, std::uint32_t amount) {
                  return requests.ask(SplitStack{item, amount});
              });
}

} // namespace

void add_inventory_feature(Features& features) {
    features.keep<Inventory, Objects>();
    features.keep<ItemLocks, Objects, Inventory, Outbox>();
    features.keep<ItemRequests, Inventory, Objects, Movement, Outbox, TickQueue>();
    Inventory::add_handlers(features.handlers);
    features.handlers.on(&ItemRequests::send_next_move);

    cmd::Table& table = features.commands;
    table.begin_topic("Items");
    table.add({.name = "show inventory", .help = "Prints what is worn and carried."},
              print_inventory);
    table.add({.name = "take",
               .help = "Picks it up, from the open chest or corpse or else from the ground.",
               .arguments = {item_to_take()}},
              stow_item);
    table.add({.name = "loot", .help = "Takes everything from the open chest or corpse."}, loot);
    table.add({.name = "close", .help = "Stops looking into the open chest or corpse."},
              [](ItemRequests& requests) { return requests.ask(CloseContainer{}); });
    add_commands_for_own_items(table);
    add_commands_for_locks_and_stacks(table);
}

} // namespace acdream::game
