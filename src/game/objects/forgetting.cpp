// A server forgets an object that has been out of the player's sight for a while, and sends no
// word of its death or its leaving after that. It describes it anew if it is seen again.
#include "rules/sight.hpp"

#include "acdream/game/objects.hpp"

namespace acdream::game {
namespace {

/// A little after the server does: what returns in time is not described again, so must be kept.
constexpr int ticks_until_forgotten = rules::forgotten_after_s * ticks_per_second + 15;

/// Doors and vendors never vanish, and nothing would bring one back if the server had heard late
/// that the player left. So they are kept a little longer.
constexpr int extra_ticks_for_fixtures = 3 * ticks_per_second;

/// ACE only gets round to it at the player's next heartbeat, so it may speak of the object yet.
constexpr int ticks_until_dropped = 60 * ticks_per_second;

/// A room that is not loaded counts as seen from outside, so that a doubt keeps the object.
rules::CellSight sight_of(const world::World& world, CellId cell) {
    const world::Room* room = world.room(cell);
    return room != nullptr ? rules::CellSight{cell, room->seen_outside, room->visible_rooms}
                           : rules::CellSight{cell};
}

int ticks_kept(const Object& object) {
    namespace flag = protocol::description_flag;
    return ticks_until_forgotten +
           (object.has_flag(flag::door | flag::vendor) ? extra_ticks_for_fixtures : 0);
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
        const bool is_unseen =
            entry->first != player_id_ && (physics.position ? !is_in_sight(physics.position->cell)
                                                            : holder && !objects_.contains(holder));
        object.ticks_out_of_range = is_unseen ? object.ticks_out_of_range + 1 : 0;
        const bool goes_with_holder = is_unseen && physics.parent && forgotten_.contains(holder);
        if (object.ticks_out_of_range > ticks_kept(object) || goes_with_holder) {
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

/// It keeps its count, so that it goes again at once unless it is back in sight.
void Objects::recall(ObjectId id) {
    if (!objects_.insert(forgotten_.extract(id)).inserted) {
        return;
    }
    for (auto entry = forgotten_.begin(); entry != forgotten_.end();) {
        const auto& parent = entry->second.description.physics.parent;
        if (parent && parent->id == id) {
            objects_.insert(forgotten_.extract(entry++));
        } else {
            ++entry;
        }
    }
}

} // namespace acdream::game
