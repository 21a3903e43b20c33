// The icons of the spells, and of what the teachers deal in.
#pragma once

#include "acdream/demogen/kit/assets.hpp"

namespace acdream::demogen {

void add_lesson_icons(Assets& assets);

} // namespace acdream::demogen
