// Builds AC's three kinds of BSP tree. Polygons are named by their place in the list given.
#pragma once

#include "acdream/dat/bsp.hpp"
#include "acdream/demogen/kit/shape.hpp"

namespace acdream::demogen {

/// What a body meets. The two lists differ where part of a solid's skin can never be touched.
struct Collision {
    Shape skin;                ///< The faces that stop it.
    std::vector<Shape> solids; ///< Where it cannot be. Each is convex; they may overlap.

    /// Adds a convex solid and all its faces.
    void add_solid(const Shape& solid);

    /// Adds faces, each with a solid slab behind it.
    void add_walls(const Shape& walls, float thickness_m);
};

/// Each face of the skin is listed in every leaf that lies right behind it.
dat::BspTree physics_bsp(const Collision& collision);

/// Each portal gets a PORT node, and every other face is listed once. Faces are not split, so
/// drawing needs a depth buffer.
dat::BspTree drawing_bsp(const Shape& shape, const std::vector<dat::BspPortal>& portals = {});

/// The chain of planes round a convex room whose faces look inwards.
dat::BspTree cell_bsp(const Shape& room);

} // namespace acdream::demogen
