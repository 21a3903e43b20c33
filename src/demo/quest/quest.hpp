// Marigold's errand: her locket is with the Barrow Queen, beyond the portal in her cellar.
#pragma once

#include "demo/folk/folk.hpp"

namespace acdream::demogen {

/// Adds the items, and places the sword, the chest, the portals, the queen and a lifestone.
void add_quest(Draft& draft, const Folk& folk);

} // namespace acdream::demogen
