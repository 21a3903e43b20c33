// The dungeon, and the gate in the village that leads to it.
#pragma once

#include "demo/folk/folk.hpp"

namespace acdream::demogen {

void add_dungeon(Draft& draft, const Folk& folk);

} // namespace acdream::demogen
