#include "game/interaction/interaction.hpp"

#include "game/appraisal/appraiser.hpp"
#include "game/combat/attacks.hpp"
#include "game/inventory/item_requests.hpp"
#include "game/use/uses.hpp"

namespace acdream::game {
namespace {

cmd::Task pick_up(ItemRequests& items, const Inventory& inventory, const Objects& objects,
                  const Selector& selector) {
    if (inventory.open_container()) {
        return items.ask(TakeAll{});
    }
    const Object* item = item_to_pick_up(objects, inventory, selector);
    return item != nullptr ? items.ask(MoveItem{item->id()})
                           : cmd::Task::failed("there is nothing near to pick up");
}

} // namespace

cmd::Task Activation::begin(ObjectId object) const {
    next_tick.add([this, object] { activate(object); });
    return movement.until_idle();
}

void Activation::activate(ObjectId id) const {
    const Object* object = objects.find(id);
    if (object == nullptr) {
        return;
    }
    const protocol::GameData& data = object->description.game;
    const bool is_owned = inventory.owns(*object);
    if (object->is_foe()) {
        attacks.attack(id, std::nullopt);
    } else if (data.wielder == objects.player_id() || (!is_owned && object->can_be_taken())) {
        items.ask(MoveItem{id});
    } else if (is_owned && data.valid_slots.value_or(0) != 0) {
        items.ask(Equip{id});
    } else if (object->is_usable()) {
        uses.use(id);
    } else {
        appraiser.examine(id);
    }
}

const Object* item_to_pick_up(const Objects& objects, const Inventory& inventory,
                              const Selector& selector) {
    const Object* selected = selector.selected();
    if (selected != nullptr && selected->can_be_taken() && !inventory.owns(*selected)) {
        return selected;
    }
    return nearest_where(objects, selection_reach_m, [](const Object& object) {
        return object.can_be_taken() && object.is_selectable();
    });
}

void add_interaction_feature(Features& features) {
    features.keep<Activation, Objects, Inventory, ItemRequests, Attacks, Uses, Appraiser, TickQueue,
                  Movement>();

    cmd::Table& table = features.commands;
    table.begin_topic("Acting on things");
    table.add(
        {.name = "activate",
         .help = "Begins what a double click does: attacks a foe, takes a loose item, puts "
                 "on or takes off a possession, and uses or examines anything else.",
         .arguments = {object_argument("NAME", possessions_then_things_in_reach)}},
        [](const Activation& activation, ObjectId object) { return activation.begin(object); });
    table.add({.name = "pick-up",
               .help = "Takes everything from the open chest or corpse, or else the selected or "
                       "the nearest loose item."},
              pick_up);
}

} // namespace acdream::game
