// Closes the hairline cracks of a room's mesh, through which single pixels would sparkle.
#pragma once

#include "acdream/world/model.hpp"

namespace acdream::world {

/// Real meshes have corners a hair apart, and corners that lie on a neighbour's edge. This joins
/// the first and splits triangles at the second, so that neighbours are rasterised alike.
void seal_seams(Mesh& mesh);

} // namespace acdream::world
