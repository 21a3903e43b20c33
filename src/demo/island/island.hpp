// The island: its land, sea and sky.
#pragma once

#include "demo/draft.hpp"
#include "demo/island/scenery.hpp"

namespace acdream::demogen {

/// Adds the region and every outdoor landblock, with what the draft has put on it.
void add_island(Draft& draft, const Scenery& scenery);

} // namespace acdream::demogen
