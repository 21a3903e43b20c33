// What the camera knows of the player.
#pragma once

#include "acdream/physics/transit.hpp"

namespace acdream::camera {

/// The player, as drawn in this frame.
struct Subject {
    physics::Spot centre; ///< A point inside its body, whose cell is known.
    glm::vec3 feet{0};    ///< Measured from the landblock of `centre`.
    glm::vec3 facing = local_forward;
    glm::vec3 velocity{0};
    std::optional<glm::vec3> ground_normal;

    // Only the modern style reads these.
    float turn_rad_s = 0; ///< Clockwise.
    bool has_foe = false; ///< It is in a combat stance, with a creature selected nearby.

    /// How far the frame lies between the game's last two ticks. The style then plans in step with
    /// the game, and so the same at any frame rate.
    std::optional<float> tick_fraction;
};

} // namespace acdream::camera
