// The barriers round houses, which keep out all but their guests. Servers leave them to clients.
#pragma once

#include "acdream/physics/body.hpp"

namespace acdream::physics {

/// The part of a short move that takes the body through no barrier. It notes any that it meets.
glm::vec3 move_past_barriers(const Space& space, Body& body, glm::vec3 move);

} // namespace acdream::physics
