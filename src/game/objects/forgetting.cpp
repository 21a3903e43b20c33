// A server forgets an object that has been out of the player's sight for a while, and sends no
// word of its death or its leaving after that. It describes it anew if it is seen again.
#include "rules/sight.hpp"

#include "acdream/game/objects.hpp"

namespace acdream::game {
namespace {

/// A little after the server does: what returns in time is not described again, so must be kept.
constexpr int ticks_until_forgotten = rules::forgotten_after_s * ticks_per_second + 15;

/// ACE only gets round to it at the player's next heartbeat, so it may speak of the object yet.
constexpr int ticks_until_dropped = 60 * ticks_per_second;

/// A room that is not loaded counts as seen from outside, so that a doubt keeps the object.
rules::CellSight sight_of(const world::World& world, CellId cell) {
    const world::Room* room = world.room(cell);
    return room != nullptr ? rules::CellSight{cell, room->seen_outside, room->visible_rooms}
                           : rules::CellSight{cell};
}

} // namespace

void Objects::forget_unseen(const world::World& world, CellId here) {
    const rules::CellSight viewer = sight_of(world, here);
    forget_unless([&](CellId there) { return rules::is_in_sight(viewer, sight_of(world, there)); });
}

void Objects::forget_distant(LandblockId here) {
    forget_unless([here](CellId there) { return rules::is_in_sight({cell_in(here, 1)}, {there}); });
}

void Objects::forget_unless(const std::function<bool(CellId)>& is_in_sight) {
    for (auto entry = objects_.begin(); entry != objects_.end();) {
        Object& object = entry->second;
        const protocol::PhysicsData& physics = object.description.physics;
        const ObjectId holder = physics.parent
                                    ? physics.parent->id
                                    : object.description.game.container.value_or(ObjectId{});
        const bool is_unseen = entry->first != player_id_ &&
                               (physics.position ? !is_in_sight(physics.position->cell)
                                                 : holder && !objects_.contains(holder) &&
                                                       !forgotten_.contains(holder));
        object.ticks_out_of_range = is_unseen ? object.ticks_out_of_range + 1 : 0;
        if (object.ticks_out_of_range > ticks_until_forgotten) {
            object.figure.reset();
            forgotten_.insert(objects_.extract(entry++));
        } else {
            ++entry;
        }
    }
    for (auto entry = forgotten_.begin(); entry != forgotten_.end();) {
        const int ticks = ++entry->second.ticks_out_of_range;
        entry = ticks > ticks_until_dropped ? forgotten_.erase(entry) : std::next(entry);
    }
}

void Objects::recall(ObjectId id) {
    if (auto forgotten = forgotten_.extract(id)) {
        forgotten.mapped().ticks_out_of_range = 0;
        objects_.insert(std::move(forgotten));
    }
}

} // namespace acdream::game
