// The convex pieces near a query, gathered into one list in the query's own landblock.
#pragma once

#include "acdream/physics/sweep.hpp"
#include "acdream/world/contact.hpp"

#include <variant>

namespace acdream::physics {

struct Solid {
    std::variant<world::Face, dat::Cylinder, Sphere> shape;
    Owner owner;
};

using Solids = PooledVector<Solid>;

/// The point of the solid that is nearest to `point`: the point itself if it is inside.
glm::vec3 closest_point(const Solid& solid, glm::vec3 point);

/// Which of the server's objects a query passes through.
struct Ignored {
    ObjectId self;
    bool players = false;
    bool creatures = false;
};

struct SolidQuery {
    LandblockId block; ///< What `reach` and the solids are measured from.
    Sphere reach;
    Ignored ignored;

    /// It lies inside `reach`. With it, only what it may touch is wanted.
    std::optional<Capsule> path;
};

/// All that is within reach in the touched cells, except terrain.
Solids gather_solids(const Space& space, const world::Contact& cells, const SolidQuery& query);

/// Appends the terrain's triangles that are within reach.
void add_terrain(const world::World& world, const SolidQuery& query, Solids& solids);

} // namespace acdream::physics
