// The player alone, in the pose and the clothes of the moment, for the inventory and the barber.
#pragma once

#include "acdream/game/game.hpp"
#include "acdream/scene/scene.hpp"

namespace acdream::scene {

enum class Framing { whole, head };

/// At a turn of 0 the player faces the eye. It must stand in the world.
Scene portrait_of_player(const game::Game& game, float tick_fraction, float turn_deg, float aspect,
                         Framing framing = Framing::whole);

} // namespace acdream::scene
