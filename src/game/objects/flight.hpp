// Projectiles. Each flies freely from where the server launched it, and is never steered.
#pragma once

#include "acdream/game/objects.hpp"

namespace acdream::game {

/// None unless that describes a projectile on its way.
std::optional<Flight> flight_of(const protocol::PhysicsData& physics);

/// The obstacles in the same order, with the player where the server has it.
PooledVector<physics::Obstacle> as_on_server(std::span<const physics::Obstacle> obstacles,
                                             ObjectId player,
                                             const std::optional<Position>& reported);

/// Runs one tick for an object that has a flight, whether or not its model has loaded.
void advance_flight(Object& object, const physics::Space& space);

} // namespace acdream::game
