// What each player is told of, by ACE's rule of sight.
#include "rules/sight.hpp"

#include "realm.hpp"
#include "rules/reading.hpp"

#include "acdream/dat/cell.hpp"

namespace acdream::server {
namespace {

RoomView read_room_view(const dat::Library& library, CellId cell) {
    const auto record = rules::read_or_empty(library, dat::env_cell_id(cell),
                                             dat::EnvCell{.flags = dat::EnvCell::seen_outside});
    RoomView view{.is_seen_outside = (record.flags & dat::EnvCell::seen_outside) != 0};
    for (const std::uint16_t number : record.visible_cells) {
        view.visible_rooms.push_back(cell_in(landblock_of(cell), number));
    }
    return view;
}

rules::CellSight sight_from(Realm& realm, CellId cell) {
    if (!is_indoors(cell) || !realm.world->library) {
        return {cell};
    }
    const auto [entry, is_new] = realm.room_views.try_emplace(cell);
    if (is_new) {
        entry->second = read_room_view(*realm.world->library, cell);
    }
    return {cell, entry->second.is_seen_outside, entry->second.visible_rooms};
}

void look_at(Realm& realm, Player& viewer, const Entity& subject) {
    if (!rules::is_in_sight(sight_from(realm, viewer.position().cell),
                            sight_from(realm, subject.position().cell))) {
        return;
    }
    if (viewer.known.insert_or_assign(subject.id(), realm.now).second) {
        tell(realm, viewer, protocol::CreateObject{subject.description});
        for (const auto* held : {&subject.held, &subject.held_left}) {
            if (*held) {
                tell(realm, viewer, protocol::CreateObject{**held});
            }
        }
    }
}

} // namespace

void update_sight(Realm& realm) {
    for (auto& [viewer_id, viewer] : realm.players) {
        look_at(realm, viewer, viewer);
        for (const auto& [id, fixture] : realm.fixtures) {
            look_at(realm, viewer, fixture);
        }
        for (const auto& [id, other] : realm.players) {
            look_at(realm, viewer, other);
        }
        std::erase_if(viewer.known, [&](const auto& seen) {
            return realm.now - seen.second > rules::forgotten_after_s;
        });
    }
}

} // namespace acdream::server
