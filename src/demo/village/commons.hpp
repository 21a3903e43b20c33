// What players share on a real server: a house that is for sale, a chess board, a barber, the stone
// that sets an allegiance's hometown, and the one that makes a player killer.
#pragma once

#include "demo/folk/folk.hpp"

namespace acdream::demogen {

void add_commons(Draft& draft, const Folk& folk);

} // namespace acdream::demogen
