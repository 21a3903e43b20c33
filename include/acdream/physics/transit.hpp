// Which cell a moving point is in. Bodies and the camera both ask here, so they cannot disagree.
#pragma once

#include "acdream/world/world.hpp"

namespace acdream::physics {

/// A point and its cell. The point is measured from that cell's landblock.
struct Spot {
    CellId cell;
    glm::vec3 point{0};
};

/// Carries a point along a straight line, changing cell only through portals. In a gap between
/// rooms it keeps the cell that it had. Nothing stops it: the line is taken to be clear.
Spot follow(const world::World& world, Spot from, glm::vec3 move);

/// Whether the spot's cell is resident and really holds its point.
bool is_inside_its_cell(const world::World& world, const Spot& spot);

/// Repairs a spot that comes from outside, as from a server: tries its own room, then the rooms
/// seen from that one, then the outdoors. Nothing if its landblock is not resident.
std::optional<Spot> find_cell(const world::World& world, const Spot& spot);

} // namespace acdream::physics
