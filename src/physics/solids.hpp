// The convex pieces near a query, placed in the query's own landblock.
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

// The point of the solid that is nearest to `point`: the point itself if it is inside.
glm::vec3 closest_point(const Solid& solid, glm::vec3 point);
glm::vec3 closest_point(const dat::Cylinder& cylinder, glm::vec3 point);
glm::vec3 closest_point(const Sphere& sphere, glm::vec3 point);

/// Which of the server's objects a query passes through.
struct Ignored {
    ObjectId self;
    bool players = false;
    bool creatures = false;
    bool thin_things = false;       ///< Static ones too.
    std::uint32_t killer_flags = 0; ///< A player who has one of these is not passed through.
};

struct SolidQuery {
    LandblockId block; ///< What `reach` and the solids are measured from.
    Sphere reach;
    Ignored ignored;

    /// It lies inside `reach`. With it, only what it may touch is wanted.
    std::optional<Capsule> path;
};

/// Is given solids one at a time. It may shorten the query's path as it goes.
class SolidUser {
public:
    virtual void use(const world::Face& face, Owner owner) = 0;
    virtual void use(const dat::Cylinder& cylinder, Owner owner) = 0;
    virtual void use(const Sphere& sphere, Owner owner) = 0;

protected:
    ~SolidUser() = default;
};

/// Finds all that is within reach in the touched cells, except terrain.
void find_solids(const Space& space, const world::Contact& cells, const SolidQuery& query,
                 SolidUser& user);

/// Finds the terrain's triangles that are within reach.
void find_terrain(const world::World& world, const SolidQuery& query, SolidUser& user);

// The same two, into a list.
Solids gather_solids(const Space& space, const world::Contact& cells, const SolidQuery& query);
void add_terrain(const world::World& world, const SolidQuery& query, Solids& solids);

} // namespace acdream::physics
