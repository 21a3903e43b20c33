// The model of a portal.
#pragma once

#include "fixtures.hpp"

namespace acdream::demogen {

/// An upright whirl of light that faces along Y.
MovingModel add_portal(Assets& assets);

} // namespace acdream::demogen
