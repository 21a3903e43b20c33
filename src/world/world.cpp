#include "acdream/world/world.hpp"

#include "dat/overlay.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace acdream::world {
namespace {

int blocks_between(LandblockId a, LandblockId b) {
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

const Landblock* find_in(const auto& blocks, LandblockId id) {
    const auto found = blocks.find(id);
    return found != blocks.end() ? found->second.get() : nullptr;
}

Neighbourhood neighbourhood_in(const auto& blocks, LandblockId centre) {
    Neighbourhood found{};
    std::size_t count = 0;
    for (int east = -1; east <= 1; ++east) {
        for (int north = -1; north <= 1; ++north) {
            const auto id = neighbour(centre, east, north);
            found[count++] = id ? find_in(blocks, *id) : nullptr;
        }
    }
    return found;
}

} // namespace

void World::keep_around(LandblockId centre, int radius, Loader& loader) {
    request(centre, radius, Rooms::all, loader);
    adopt_arrivals();
}

void World::keep_in_sight_of(CellId cell, int radius, Loader& loader) {
    const LandblockId centre = landblock_of(cell);
    adopt_arrivals();
    if (is_indoors(cell)) {
        const Landblock* block = find_in(resident_, centre);
        if (block != nullptr && !block->has_all_rooms && block->room(cell) == nullptr) {
            resident_.erase(centre);
        }
        if (!resident_.contains(centre) && !awaited_.contains(centre) &&
            !dat::is_awaited(loader.assets().library(), centre)) {
            awaited_[centre] = loader.landblock(centre);
            adopt_arrivals();
        }
    }
    // Only its own landblock can tell whether a room is in a dungeon, so that one comes first.
    const bool has_neighbours = needs_neighbours(cell);
    request(centre, has_neighbours ? radius : 0, Rooms::reachable_from_outdoors, loader);
    if (has_neighbours) {
        adopt_arrivals();
    }
}

/// One who has walked down into a cellar or a cave keeps them, so that they need not load again on
/// the way out.
bool World::needs_neighbours(CellId cell) const {
    const Landblock* block = find_in(resident_, landblock_of(cell));
    const Room* own = block != nullptr ? block->room(cell) : nullptr;
    if (!is_indoors(cell) || (own != nullptr && own->seen_outside)) {
        return true;
    }
    const bool has_them = requested_ && requested_->second > 0;
    return own != nullptr && has_them && requested_->first == block->id &&
           !block->entrances.empty();
}

void World::request(LandblockId centre, int radius, Rooms rooms, Loader& loader) {
    if (std::exchange(must_look_again_, false) || requested_ != std::pair{centre, radius}) {
        requested_ = {centre, radius};
        // One extra ring is kept, so that walking along a border does not keep loading and
        // unloading.
        const int kept_radius = radius > 0 ? radius + 1 : 0;
        const auto is_behind = [&](const auto& entry) {
            return blocks_between(entry.first, centre) > kept_radius;
        };
        std::erase_if(resident_, is_behind);
        std::erase_if(awaited_, is_behind);
        for (int ring = 0; ring <= radius; ++ring) {
            request_ring(centre, ring, rooms, loader);
        }
    }
    round_centre_ = neighbourhood_in(resident_, centre);
}

void World::adopt_arrivals() {
    for (auto entry = awaited_.begin(); entry != awaited_.end();) {
        if (entry->second->is_ready()) {
            resident_[entry->first] = entry->second->value();
            entry = awaited_.erase(entry);
        } else {
            ++entry;
        }
    }
    if (requested_) {
        round_centre_ = neighbourhood_in(resident_, requested_->first);
    }
}

void World::request_ring(LandblockId centre, int ring, Rooms rooms, Loader& loader) {
    for (int east = -ring; east <= ring; ++east) {
        for (int north = -ring; north <= ring; ++north) {
            const auto id = neighbour(centre, east, north);
            if (id && blocks_between(*id, centre) == ring && !resident_.contains(*id) &&
                !awaited_.contains(*id) && !dat::is_awaited(loader.assets().library(), *id)) {
                awaited_[*id] = loader.landblock(*id, rooms);
            }
        }
    }
}

bool World::is_settled_around(LandblockId centre) const {
    const auto is_near = [centre](const auto& entry) {
        return blocks_between(entry.first, centre) <= 1;
    };
    return resident_.contains(centre) && std::none_of(awaited_.begin(), awaited_.end(), is_near);
}

float World::progress_around(LandblockId centre) const {
    const auto is_near = [centre](const auto& entry) {
        return blocks_between(entry.first, centre) <= 1;
    };
    const auto arrived = std::count_if(resident_.begin(), resident_.end(), is_near);
    const auto awaited = std::count_if(awaited_.begin(), awaited_.end(), is_near);
    return arrived == 0 ? 0 : static_cast<float>(arrived) / static_cast<float>(arrived + awaited);
}

const Landblock* World::landblock(LandblockId id) const {
    const bool is_centre = requested_ && requested_->first == id;
    return is_centre ? round_centre_[round_centre_.size() / 2] : find_in(resident_, id);
}

const Room* World::room(CellId cell) const {
    const Landblock* block = landblock(landblock_of(cell));
    return block != nullptr ? block->room(cell) : nullptr;
}

Neighbourhood World::around(LandblockId centre) const {
    const bool is_centre = requested_ && requested_->first == centre;
    return is_centre ? round_centre_ : neighbourhood_in(resident_, centre);
}

} // namespace acdream::world
