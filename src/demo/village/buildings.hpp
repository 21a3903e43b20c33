// Which building stands where.
#pragma once

#include "demo/village/furniture.hpp"
#include "demo/village/green.hpp"
#include "demo/village/house.hpp"

namespace acdream::demogen {

/// A building in its place.
struct Building {
    Position place;
    Interior interior;
    std::vector<CellId> cells;

    /// The point and the heading are in the house's space.
    [[nodiscard]] Position indoors_at(glm::vec3 point, float heading_deg) const;
};

/// The buildings that have a part to play.
struct Buildings {
    Building cottage; ///< Marigold's.
    Building inn;
    Building chapel;
    Building townhouse; ///< Its window faces a cottage's.
};

/// Builds every house, with its door, its smoke and its path, and sets the cottage's landmarks.
Buildings add_buildings(Draft& draft, const Furniture& furniture, DataId chimney_pot, Green& green);

} // namespace acdream::demogen
