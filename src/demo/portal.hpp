// The model of a portal.
#pragma once

#include "demo/fixtures.hpp"

namespace acdream::demogen {

/// An upright whirl of light that faces along Y.
MovingModel add_portal(Assets& assets);

/// A ring of standing stones for it, open towards -Y.
DataId add_portal_stones(Assets& assets, const Materials& materials);

} // namespace acdream::demogen
