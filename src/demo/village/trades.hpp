// The two shops, the signs, and the locked storehouse with its book.
#pragma once

#include "demo/folk/folk.hpp"

namespace acdream::demogen {

/// Call it when all other inhabitants are placed, so that those keep their ids and classes.
void add_trades(Draft& draft, const Folk& folk);

/// A board on a post, with strokes for writing on the side that faces +Y.
DataId add_signboard(Assets& assets, const Materials& materials);

} // namespace acdream::demogen
