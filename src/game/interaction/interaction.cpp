#include "game/interaction/interaction.hpp"

#include "game/appraisal/appraiser.hpp"
#include "game/combat/attacks.hpp"
#include "game/inventory/item_requests.hpp"
#include "game/use/uses.hpp"

namespace acdream::game {
namespace {

/// What a double click does.
class Activation {
public:
    Activation(const Objects& objects, const Inventory& inventory, ItemRequests& items,
               Attacks& attacks, Uses& uses, Appraiser& appraiser)
        : objects_{objects}, inventory_{inventory}, items_{items}, attacks_{attacks}, uses_{uses},
          appraiser_{appraiser} {}

    void activate(ObjectId id) const {
        const Object* object = objects_.find(id);
        if (object == nullptr) {
            return;
        }
        const protocol::GameData& data = object->description.game;
        const bool is_owned = inventory_.owns(*object);
        if (object->is_foe()) {
            attacks_.attack(id, std::nullopt);
        } else if (data.wielder == objects_.player_id() || (!is_owned && object->can_be_taken())) {
            items_.ask(MoveItem{id});
        } else if (is_owned && data.valid_slots.value_or(0) != 0) {
            items_.ask(Equip{id});
        } else if (object->is_usable()) {
            uses_.use(id);
        } else {
            appraiser_.examine(id);
        }
    }

private:
    const Objects& objects_;
    const Inventory& inventory_;
    ItemRequests& items_;
    Attacks& attacks_;
    Uses& uses_;
    Appraiser& appraiser_;
};

cmd::Task activate_object(const Activation& activation, TickQueue& next_tick,
                          const Movement& movement, ObjectId object) {
    next_tick.add([&activation, object] { activation.activate(object); });
    return movement.until_idle();
}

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
    features.keep<Activation, Objects, Inventory, ItemRequests, Attacks, Uses, Appraiser>();

    cmd::Table& table = features.commands;
    table.begin_topic("Shortcuts");
    table.add({.name = "activate",
               .help = "Begins what a double click does: attacks a foe, takes a loose item, puts "
                       "on or takes off a possession, and uses or examines anything else.",
               .arguments = {object_argument("NAME", possessions_then_things_in_reach)}},
              activate_object);
    table.add({.name = "pick-up",
               .help = "Takes everything from the open chest or corpse, or else the selected or "
                       "the nearest loose item."},
              pick_up);
}

} // namespace acdream::game
