// Projectiles. Each flies freely from where the server launched it, and is never steered.
#pragma once

#include "acdream/game/objects.hpp"

namespace acdream::game {

/// None unless that describes a projectile on its way.
std::optional<Flight> flight_of(const protocol::PhysicsData& physics);

/// Runs one tick for an object that has a flight, whether or not its model has loaded.
void advance_flight(Object& object, const physics::Space& space);

} // namespace acdream::game
