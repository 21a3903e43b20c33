// What a body meets near one place: ground that could carry it, and barriers that stop it.
// Points here are the body's origin, measured from the landblock that the body is in.
#pragma once

#include "solids.hpp"

#include "acdream/physics/body.hpp"

namespace acdream::physics {

/// Walkable ground under, or nearly under, a body.
struct Footing {
    float height = 0; ///< Of the body's origin when it stands there.
    glm::vec3 normal = world_up;
    glm::vec2 inward{0}; ///< To the nearest part of that ground, seen from above.

    [[nodiscard]] float overhang_m() const { return glm::length(inward); }
};

class Surroundings {
public:
    /// Gathers all that matters to a body that goes to `target`, or a step above or below it.
    Surroundings(const Space& space, const Body& body, glm::vec3 target);

    /// Each piece of walkable ground within `reach_m` sideways of `place`, highest first.
    [[nodiscard]] PooledVector<Footing> footings(glm::vec2 place, float reach_m) const;

    /// The highest ground from `low` to `high` that the foot sphere would rest on.
    [[nodiscard]] std::optional<Footing> footing(glm::vec2 place, float low, float high) const;

    /// The normal of what stops a short move, if anything does. A body that already overlaps
    /// something is stopped only from going deeper, so it can always get out.
    [[nodiscard]] std::optional<glm::vec3> barrier(glm::vec3 from, glm::vec3 to) const;

    [[nodiscard]] bool overlaps_anything(glm::vec3 place) const;

    /// The terrain that the body's feet would stand on, if it is outdoors and that is resident.
    [[nodiscard]] std::optional<Plane> terrain(glm::vec2 place) const;

    /// The height of the body's origin when it stands on that terrain.
    [[nodiscard]] float standing_height(const Plane& terrain, glm::vec2 place) const;

private:
    [[nodiscard]] const world::Landblock* land_under(glm::vec2 place) const;
    [[nodiscard]] std::optional<glm::vec3> land_barrier(glm::vec3 from, glm::vec3 to) const;

    const world::World& world_;
    BodyShape shape_;
    LandblockId block_;
    bool is_outdoors_ = false;
    Solids solids_;
};

} // namespace acdream::physics
