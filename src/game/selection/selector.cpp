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
    case Among::players:
        return object.has_flag(protocol::description_flag::player);
    case Among::corpses:
        return object.has_flag(protocol::description_flag::corpse);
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

cmd::Task select_previous(Selector& selector, TickQueue& next_tick, const Movement& movement) {
    next_tick.add(
        [&selector] { selector.select_next(Among::everything, Selector::Order::farthest_first); });
    return movement.until_idle();
}

cmd::Task select_last(Selector& selector, TickQueue& next_tick, const Movement& movement) {
    return select_object(selector, next_tick, movement, selector.last());
}

cmd::Task select_self(Selector& selector, TickQueue& next_tick, const Movement& movement,
                      const Objects& objects) {
    return select_object(selector, next_tick, movement, objects.player_id());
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
    last_ = selected() != nullptr ? selection_.object : last_;
    selection_ = {object != nullptr ? id : ObjectId{}};
}

void Selector::select_next(Among among, Order order) {
    ObjectList candidates = objects_in_sight(objects_);
    std::erase_if(candidates, [this, among](const Object* object) {
        return !object->is_selectable() || !is_among(*object, among) ||
               distance_to(objects_, *object) >= selection_range_m;
    });
    if (candidates.empty()) {
        return;
    }
    if (order == Order::farthest_first) {
        std::ranges::reverse(candidates);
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
    table.add({.name = "select-player",
               .help = "Selects the next nearest player.",
               .fixed_values = {Among::players}},
              select_next_object);
    table.add({.name = "select-corpse",
               .help = "Selects the next nearest corpse.",
               .fixed_values = {Among::corpses}},
              select_next_object);
    table.add({.name = "select-previous", .help = "Steps the other way from select-next."},
              select_previous);
    table.add({.name = "select-last", .help = "Selects what was selected before."}, select_last);
    table.add({.name = "select-self", .help = "Selects the character."}, select_self);
}

} // namespace acdream::game
