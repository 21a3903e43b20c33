// Trees, rocks and the like, and their scattering over the meadows.
#pragma once

#include "materials.hpp"

#include "acdream/demogen/kit/rooms.hpp"

namespace acdream::demogen {

/// Models whose origins go on the ground. They reach below it, for the sake of slopes.
struct Scenery {
    std::array<DataId, 2> oaks;
    DataId pine;
    DataId bush; ///< It does not collide.
    DataId boulder;
};

Scenery add_scenery(Assets& assets, const Materials& materials);

/// Plants groves and strews rocks over a landblock's wild parts.
void scatter(const Scenery& scenery, Site& site);

} // namespace acdream::demogen
