// What stands round the eye outdoors, in view or not, and casts shadows or lights the street.
#pragma once

#include "placing.hpp"

#include "acdream/world/world.hpp"

namespace acdream::scene {

void add_static_shadow_casters(Scene& scene, const world::World& world);
void add_shadow_caster(Scene& scene, const game::Figure& figure, const Showing& showing);

/// The scene must have its daylight.
void add_street_lights(Scene& scene, const world::World& world);

} // namespace acdream::scene
