#include "acdream/world/landblock.hpp"

namespace acdream::world {

ObjectId Landblock::guard_of(CellId cell) const {
    if (const Room* indoors = room(cell)) {
        return indoors->guard;
    }
    for (const auto& [guarded, house] : land_guards) {
        if (cell_number(guarded) == cell_number(cell)) {
            return house;
        }
    }
    return {};
}

const Room* Landblock::room(CellId cell) const {
    if (landblock_of(cell) != id || !is_indoors(cell)) {
        return nullptr;
    }
    const std::size_t index = cell_number(cell) - first_indoor_cell;
    return index < rooms.size() && rooms[index] ? &*rooms[index] : nullptr;
}

} // namespace acdream::world
