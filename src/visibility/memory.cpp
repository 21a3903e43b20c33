#include "acdream/visibility/memory.hpp"

namespace acdream::visibility {
namespace {

constexpr float kept_for_s = 2;

} // namespace

void Memory::add_recent_cells(Visibility& seen, const world::World& world, float seconds) {
    for (auto& [id, cell] : cells_) {
        cell.age_s += seconds;
    }
    std::erase_if(cells_, [](const auto& entry) { return entry.second.age_s > kept_for_s; });
    for (const auto& [id, room] : seen.rooms) {
        cells_[id] = {room.sightings.layers};
    }
    if (seen.outdoors.layers.any()) {
        cells_[CellId{}] = {seen.outdoors.layers};
    }

    for (const auto& [id, cell] : cells_) {
        const Sightings anywhere{.layers = cell.layers, .bounds = whole_screen().bounds};
        if (!id && seen.outdoors.layers.none()) {
            seen.outdoors = anywhere;
        } else if (const world::Room* room = world.room(id)) {
            seen.rooms.try_emplace(id,
                                   VisibleRoom{world.landblock(landblock_of(id)), room, anywhere});
        }
    }
}

} // namespace acdream::visibility
