// What the kinds of ground and the road look like, and the masks that blend them.
#pragma once

#include "acdream/dat/region.hpp"
#include "acdream/demogen/kit/assets.hpp"

namespace acdream::demogen {

/// Fills in the region's terrain types and their textures. Each type offers all its scene types.
void add_grounds(Assets& assets, dat::Region& region);

} // namespace acdream::demogen
