// A server leaves it to the client to bring down a thing that it has made above the ground.
#pragma once

#include "acdream/game/objects.hpp"

namespace acdream::game {

/// Whether gravity moves it, although it has no legs.
bool can_fall(const Object& object);

/// Runs one tick of the figure's fall, and ends that once it lies on something.
void advance_fall(Figure& figure, const physics::Space& space);

} // namespace acdream::game
