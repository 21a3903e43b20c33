// A room's lights in the form that mesh.frag takes. Each copy carries its own room's, so copies in
// different rooms can share a draw.
#pragma once

#include "acdream/scene/scene.hpp"

#include <glm/ext/vector_uint4.hpp>

namespace acdream::render {

/// Four words, because OpenGL 3.3 promises only 60 between the shaders. The first three are the
/// floats of its position, whose lowest bytes give way to its colour. The last is the upper halves
/// of two floats: its intensity, and one over its range, which is negative if it moves.
using Lamp = glm::uvec4;

/// As many as in retail. One that is all zeros gives no light.
using Lamps = std::array<Lamp, 8>;

/// The light is measured from the eye.
Lamp moving_lamp(const world::Light& light);

/// Moving lights come first, and the room's weakest are left out.
Lamps lamps_of(const scene::Scene& scene, const world::Room& room);

} // namespace acdream::render
