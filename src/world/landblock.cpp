#include "acdream/world/landblock.hpp"

namespace acdream::world {

const Room* Landblock::room(CellId cell) const {
    if (landblock_of(cell) != id || !is_indoors(cell)) {
        return nullptr;
    }
    const std::size_t index = cell_number(cell) - first_indoor_cell;
    return index < rooms.size() && rooms[index] ? &*rooms[index] : nullptr;
}

} // namespace acdream::world
