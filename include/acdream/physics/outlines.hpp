// What collides, as lines to draw over the picture.
#pragma once

#include "acdream/physics/space.hpp"
#include "acdream/physics/transit.hpp"

#include <vector>

namespace acdream::physics {

/// A closed run of points.
using Loop = std::vector<glm::vec3>;

/// Three circles round a sphere.
std::vector<Loop> outline_of(const Sphere& sphere);

/// All that a sweep could meet within reach of a spot, measured from the spot's landblock.
std::vector<Loop> outlines_near(const Space& space, const Spot& spot, float reach_m);

} // namespace acdream::physics
