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

void add_commands_for_own_items(cmd::Table& table) {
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
    table.add({.name = "unequip",
               .help = "Takes it off, and puts it in a pack.",
               .arguments = {object_argument("ITEM", worn_items)}},
              stow_item);
    table.add({.name = "drop", .help = "Puts it on the ground.", .arguments = {own_item}},
              [](ItemRequests& requests, ObjectId item) { return requests.ask(Drop{item}); });
    table.add({.name = "give",
               .help = "Hands it to an NPC or a player: the whole stack, or so many of it.",
               .arguments = {own_item, object_in_sight("RECIPIENT"),
                             cmd::optional(cmd::whole_number("N", 1))}},
              [](ItemRequests& requests, ObjectId item, ObjectId recipient,
                 std::optional<std::uint32_t> amount) {
                  return requests.ask(Give{item, recipient, amount});
              });
    table.add({.name = "move",
               .help = "Puts it in a pack or a chest, at a place counted from 0. In place of a "
                       "pack it can name a stack to join.",
               .arguments = {own_item, object_argument("PACK", possessions_then_things_in_sight),
                             cmd::optional(cmd::whole_number("PLACE", 0))}},
              [](ItemRequests& requests, ObjectId item, ObjectId pack,
                 std::optional<std::uint32_t> place) {
                  return requests.ask(MoveItem{item, pack, place.value_or(0)});
              });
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
}

} // namespace acdream::game
