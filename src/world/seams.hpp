// Closes the hairline cracks of rooms and shells, through which single pixels would sparkle.
#pragma once

#include "acdream/world/model.hpp"

namespace acdream::world {

/// Real meshes have corners a hair apart, and corners that lie on a neighbour's edge. This joins
/// the first and splits triangles at the second, so that neighbours are rasterised alike.
void seal_seams(Mesh& mesh);

/// Two rooms share no corners, so a crack can open where they meet. This moves the corners round
/// a portal a hair out of the room, so that it overlaps its neighbour.
void lap_over(Mesh& mesh, std::span<const glm::vec3> portal_outline);

} // namespace acdream::world
