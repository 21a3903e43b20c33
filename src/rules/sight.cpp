#include "rules/sight.hpp"

#include <algorithm>
#include <cstdlib>

namespace acdream::rules {

bool is_in_sight(const CellSight& viewer, const CellSight& subject) {
    const LandblockId from = landblock_of(viewer.cell);
    const LandblockId to = landblock_of(subject.cell);
    if (viewer.is_seen_outside && subject.is_seen_outside) {
        return std::abs(from.x - to.x) <= 1 && std::abs(from.y - to.y) <= 1;
    }
    return viewer.cell == subject.cell ||
           std::ranges::find(viewer.visible_rooms, subject.cell) != viewer.visible_rooms.end();
}

} // namespace acdream::rules
