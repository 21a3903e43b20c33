// Which cells something reaches into. The answer spreads through portals from a cell that it is
// known to be in, never by coordinates alone: rooms of a dungeon can overlap.
#pragma once

#include "acdream/world/world.hpp"

namespace acdream::world {

struct TouchedRoom {
    const Landblock* block = nullptr;
    const Room* room = nullptr;
    glm::vec3 corner{0}; ///< Of its landblock, in the space of the query.
};

struct Contact {
    PooledVector<TouchedRoom> rooms; ///< The starting room, if any, comes first.
    bool outdoors = false;

    [[nodiscard]] bool has(CellId cell) const;
};

/// The cells that any of the spheres touches. They are measured from the landblock of `start`.
Contact cells_touched(const Neighbourhood& blocks, CellId start, std::span<const Sphere> spheres);

/// Whether a sphere, measured from the portal's landblock, reaches through the portal.
bool reaches_through(const Portal& portal, const Sphere& sphere);

} // namespace acdream::world
