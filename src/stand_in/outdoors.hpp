// The stand-in's region, its land and its town.
#pragma once

#include "stand_in/stock.hpp"

namespace acdream::stand_in {

/// With 33 terrain textures and 8 masks of 512 pixels, a detail texture, and 179 scenes.
void add_region(demogen::Draft& draft);

/// Rolling land. A landblock that is built on is level, at the town's height.
dat::Landblock make_land(LandblockId block, bool is_level);

/// Adds the town's own landblock. With the eight round it, it has as many objects as Holtburg.
void add_town(demogen::Draft& draft, Stock& stock);

} // namespace acdream::stand_in
