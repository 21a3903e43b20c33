// The soft patch under a creature, without which it seems to hover. Our addition; retail has none.
#pragma once

#include "placing.hpp"

namespace acdream::scene {

void add_shadow(Scene& scene, const game::Figure& figure, const Showing& showing,
                visibility::Layers layers);

} // namespace acdream::scene
