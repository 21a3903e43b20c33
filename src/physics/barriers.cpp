#include "barriers.hpp"

#include "acdream/physics/transit.hpp"

#include <algorithm>

namespace acdream::physics {
namespace {

ObjectId guard_at(const world::World& world, CellId cell) {
    const world::Landblock* block = world.landblock(landblock_of(cell));
    return block != nullptr ? block->guard_of(cell) : ObjectId{};
}

/// The closed house that the front of the body would be in after the move, if any.
ObjectId house_in_the_way(const Space& space, const Body& body, glm::vec3 move) {
    const Sphere& foot = body.shape.foot;
    const glm::vec3 ahead = direction_of({move.x, move.y, 0}).value_or(glm::vec3{0});
    const Spot centre{body.position.cell, body.position.frame.origin + foot.centre};
    const ObjectId house =
        guard_at(space.world, follow(space.world, centre, move + ahead * foot.radius).cell);
    const bool is_closed = std::ranges::count(space.closed_houses, house) > 0;
    return is_closed && house != guard_at(space.world, centre.cell) ? house : ObjectId{};
}

} // namespace

glm::vec3 move_past_barriers(const Space& space, Body& body, glm::vec3 move) {
    const ObjectId house =
        space.closed_houses.empty() ? ObjectId{} : house_in_the_way(space, body, move);
    if (!house) {
        return move;
    }
    body.barred_by = house;
    // The edges of land cells run east and north, so dropping one of those slides along an edge.
    for (const glm::vec3 kept : {glm::vec3{1, 0, 1}, {0, 1, 1}}) {
        if (!house_in_the_way(space, body, move * kept)) {
            body.velocity *= kept;
            return move * kept;
        }
    }
    body.velocity *= world_up;
    return move * world_up;
}

} // namespace acdream::physics
