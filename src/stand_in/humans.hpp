#pragma once

#include "stand_in/stock.hpp"

namespace acdream::stand_in {

/// Gives the demo's human retail's count of motions, and its 34 parts, of which half are markers.
/// Call it before anything large is added, because it reads back all that is there.
void enlarge_human(demogen::Assets& assets, DataId marker);

void add_clothes(demogen::Assets& assets, Stock& stock);

} // namespace acdream::stand_in
