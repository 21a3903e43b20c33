// A room's lights in the form that lamps.glsl takes. Each piece names its own room's, so pieces in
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

/// What lights one piece, as mesh.vert reads it.
struct Lighting {
    float sun_share = 0;     ///< Between 0 and 1 for a figure that is going in or out.
    float dungeon_share = 0; ///< Of rooms that have the dungeons' ambient light.
    std::uint32_t lamp_count = 0;
    std::uint32_t unused = 0;
    Lamps lamps{};
};

/// Moving lights come first, and the weakest are left out.
Lighting lighting_of(const scene::Scene& scene, const scene::LightMix& mix);

} // namespace acdream::render
