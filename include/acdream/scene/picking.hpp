// What is under a point of the screen, found by casting from the final eye.
#pragma once

#include "acdream/camera/chase_camera.hpp"
#include "acdream/game/game.hpp"

namespace acdream::scene {

struct Pick {
    std::optional<ObjectId> object;  ///< One that can be used.
    std::optional<glm::vec2> ground; ///< Walkable, and measured from the player's landblock.
    std::optional<ObjectId>
        seen; ///< The nearest that can be selected, whether or not it can be used.
};

/// The screen runs from -1 to 1, with y up. At most one of `object` and `ground` is found.
Pick pick(const game::Game& game, const world::World& world, const camera::Eye& eye,
          glm::vec2 on_screen);

} // namespace acdream::scene
