// The village: its buildings, what stands between them, and who lives there.
#pragma once

#include "demo/folk/folk.hpp"
#include "demo/island/scenery.hpp"

namespace acdream::demogen {

void add_village(Draft& draft, const Scenery& scenery, const Folk& folk);

} // namespace acdream::demogen
