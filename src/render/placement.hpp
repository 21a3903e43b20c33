// Where an instance lies, measured from the eye along the world's axes.
#pragma once

#include "acdream/scene/scene.hpp"

#include <glm/ext/matrix_float4x3.hpp>

namespace acdream::render {

/// From its part's own space.
glm::mat4x3 placement_of(const scene::Instance& instance);

/// A mirrored part's counts as positive.
float largest_scale(const scene::Instance& instance);

Sphere bounds_of(const scene::Instance& instance);

} // namespace acdream::render
