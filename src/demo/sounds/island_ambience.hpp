// What the island sounds like: wind, leaves, surf and birds.
#pragma once

#include "acdream/dat/region.hpp"
#include "acdream/demogen/kit/assets.hpp"

namespace acdream::demogen {

/// Gives each of the region's scene types its ambience, and the sea one of its own. The scene types
/// and terrain types must be there already.
void add_ambience(Assets& assets, dat::Region& region);

} // namespace acdream::demogen
