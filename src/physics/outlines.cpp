#include "acdream/physics/outlines.hpp"

#include "solids.hpp"

#include <cmath>

namespace acdream::physics {
namespace {

constexpr glm::vec3 east{1, 0, 0};

Loop circle(glm::vec3 centre, glm::vec3 first_radius, glm::vec3 second_radius) {
    constexpr int sides = 20;
    Loop loop;
    for (int side = 0; side < sides; ++side) {
        const float angle_rad = 2 * pi * static_cast<float>(side) / sides;
        loop.push_back(centre + first_radius * std::cos(angle_rad) +
                       second_radius * std::sin(angle_rad));
    }
    return loop;
}

std::vector<Loop> outline_of(const world::Face& face) {
    return {{face.corners().begin(), face.corners().end()}};
}

std::vector<Loop> outline_of(const dat::Cylinder& cylinder) {
    const glm::vec3 top = cylinder.base + world_up * cylinder.height;
    const glm::vec3 across = east * cylinder.radius;
    const glm::vec3 along = local_forward * cylinder.radius;
    std::vector<Loop> loops{circle(cylinder.base, across, along), circle(top, across, along)};
    for (const glm::vec3 side : {across, along}) {
        loops.push_back({cylinder.base - side, cylinder.base + side, top + side, top - side});
    }
    return loops;
}

} // namespace

std::vector<Loop> outline_of(const Sphere& sphere) {
    const auto [centre, radius] = sphere;
    return {circle(centre, east * radius, local_forward * radius),
            circle(centre, east * radius, world_up * radius),
            circle(centre, local_forward * radius, world_up * radius)};
}

std::vector<Loop> outlines_near(const Space& space, const Spot& spot, float reach_m) {
    const SolidQuery query{landblock_of(spot.cell), {spot.point, reach_m}, {.creatures = true}};
    const world::Contact cells =
        world::cells_touched(space.world.around(query.block), spot.cell, {&query.reach, 1});
    Solids solids = gather_solids(space, cells, query);
    if (cells.outdoors) {
        add_terrain(space.world, query, solids);
    }
    std::vector<Loop> loops;
    for (const Solid& solid : solids) {
        const std::vector<Loop> more =
            std::visit([](const auto& shape) { return outline_of(shape); }, solid.shape);
        loops.insert(loops.end(), more.begin(), more.end());
    }
    return loops;
}

} // namespace acdream::physics
