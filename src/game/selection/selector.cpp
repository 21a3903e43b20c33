#include "game/selection/selector.hpp"

#include "game/inventory/item_requests.hpp"

#include <algorithm>
#include <utility>

namespace acdream::game {
namespace {

/// As far as the radar shows indoors. A key should not pick what is a long run away.
constexpr float selection_range_m = 25;

bool is_among(const Object& object, Among among) {
    switch (among) {
    case Among::foes:
        return object.is_foe();
    case Among::items:
        return object.can_be_taken() || object.is_container();
    case Among::everything:
        break;
    }
    return true;
}

cmd::Task select_object(Selector& selector, TickQueue& next_tick, const Movement& movement,
                        std::optional<ObjectId> object) {
    next_tick.add([&selector, object] { selector.select(object.value_or(ObjectId{})); });
    return movement.until_idle();
}

cmd::Task select_next_object(Selector& selector, TickQueue& next_tick, const Movement& movement,
                             Among among) {
    next_tick.add([&selector, among] { selector.select_next(among); });
    return movement.until_idle();
}

} // namespace

void Selector::select(ObjectId id) {
    if (id == selection_.object) {
        return;
    }
    const Object* object = objects_.find(id);
    const bool is_creature = object != nullptr && object->is_creature();
    if (std::exchange(is_watching_health_, is_creature) || is_creature) {
        outbox_.send(protocol::WatchHealth{is_creature ? id : ObjectId{}});
    }
    selection_ = {object != nullptr ? id : ObjectId{}};
}

void Selector::select_next(Among among) {
    ObjectList candidates = objects_in_sight(objects_);
    std::erase_if(candidates, [this, among](const Object* object) {
        return !object->is_selectable() || !is_among(*object, among) ||
               distance_to(objects_, *object) >= selection_range_m;
    });
    if (candidates.empty()) {
        return;
    }
    const auto current = std::ranges::find(candidates, selected());
    const bool starts_over = current == candidates.end() || current + 1 == candidates.end();
    select((starts_over ? candidates.front() : *(current + 1))->id());
}

void Selector::on_health(const protocol::Health& health) {
    if (health.id == selection_.object) {
        selection_.health = std::clamp(health.share, 0.0F, 1.0F);
    }
}

void Selector::drop_if_gone(const Ticked& /*tick*/) {
    const Object* object = selected();
    if (object == nullptr ||
        (!object->figure && !inventory_.owns(*object) && !object->description.game.container)) {
        select({}); // Or ACE would go on taking it for the target of commands.
    }
}

void add_selection_feature(Features& features) {
    features.keep<Selector, Objects, Inventory, Outbox>();
    features.handlers.on(&Selector::on_health);
    features.handlers.on(&Selector::drop_if_gone);

    cmd::Table& table = features.commands;
    table.begin_topic("Selecting");
    table.add(
        {.name = "select",
         .help = "Selects a possession or the nearest object of that name. With no name, it clears "
                 "the selection.",
         .arguments = {cmd::optional(object_argument("NAME", possessions_then_things_in_reach))}},
        select_object);
    table.add({.name = "select-next",
               .help = "Selects the nearest thing, and each time after that the next nearest.",
               .fixed_values = {Among::everything}},
              select_next_object);
    table.add({.name = "select-foe",
               .help = "Selects the next nearest foe.",
               .fixed_values = {Among::foes}},
              select_next_object);
    table.add({.name = "select-item",
               .help = "Selects the next nearest loose item or container.",
               .fixed_values = {Among::items}},
              select_next_object);
}

} // namespace acdream::game
