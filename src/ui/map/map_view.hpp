// Which part of the world a map shows. North is up.
#pragma once

#include "ui/view.hpp"

namespace acdream::ui {

struct MapView {
    Box box;
    MapPoint middle{0};
    float px_per_cell = 1;

    [[nodiscard]] glm::vec2 pixel_of(MapPoint point) const {
        return box.middle() + (point - middle) * glm::vec2{px_per_cell, -px_per_cell};
    }
    [[nodiscard]] MapPoint point_at(glm::vec2 pixel) const {
        return middle + (pixel - box.middle()) / glm::vec2{px_per_cell, -px_per_cell};
    }

    /// For a point that is measured in metres from a landblock's corner.
    [[nodiscard]] ImVec2 pixel_in(LandblockId block, glm::vec2 point_m) const {
        const glm::vec2 corner = pixel_of(MapPoint{block.x, block.y} * float{land_cells_per_side});
        const float px_per_m = px_per_cell / land_cell_size_m;
        return {corner.x + point_m.x * px_per_m, corner.y - point_m.y * px_per_m};
    }
};

} // namespace acdream::ui
