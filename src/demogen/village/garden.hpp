// What stands on the green round the cottage: a path, a fence, trees and the portal's stones.
#pragma once

#include "island/scenery.hpp"

namespace acdream::demogen {

/// `house` and `portal` are within the site's landblock, on level ground.
void add_garden(Assets& assets, const Materials& materials, const Scenery& scenery, Site& site,
                const Frame& house, const Frame& portal);

} // namespace acdream::demogen
