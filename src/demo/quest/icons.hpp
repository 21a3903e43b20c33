// The items' pictures.
#pragma once

#include "acdream/demogen/kit/assets.hpp"

namespace acdream::demogen {

void add_icons(Assets& assets);

} // namespace acdream::demogen
