// The kinds of day: their light, their fog, and what is in their sky at each hour.
#pragma once

#include "acdream/dat/region.hpp"
#include "acdream/demogen/kit/assets.hpp"

namespace acdream::demogen {

/// Three days in four are fine, the first among them.
dat::Sky add_weather(Assets& assets);

} // namespace acdream::demogen
