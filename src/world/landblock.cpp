#include "acdream/world/landblock.hpp"

#include <algorithm>
#include <limits>

namespace acdream::world {

float Room::depth(glm::vec3 point) const {
    float nearest = std::numeric_limits<float>::max();
    for (const Plane& plane : volume) {
        nearest = std::min(nearest, plane.distance(point));
    }
    return nearest;
}

const Room* Landblock::room(CellId cell) const {
    if (landblock_of(cell) != id || !is_indoors(cell)) {
        return nullptr;
    }
    const std::size_t index = cell_number(cell) - first_indoor_cell;
    return index < rooms.size() && rooms[index] ? &*rooms[index] : nullptr;
}

} // namespace acdream::world
