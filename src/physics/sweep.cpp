#include "acdream/physics/sweep.hpp"

#include "solids.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::physics {
namespace {

/// The move is cut into stretches, each of which meets only the cells that it touches.
constexpr float stretch_m = 0.3F;

/// A longer move stops here. It is well past the map camera's 450 m.
constexpr float longest_sweep_m = 1000;

constexpr float contact_within_m = 0.00005F;
constexpr int most_approaches = 24;

struct Ray {
    glm::vec3 start;
    glm::vec3 direction;
    float length;
};

struct Touch {
    float distance = 0; ///< Along the ray.
    SweepHit hit;
    bool overlaps = false;
};

/// The distance from a convex solid is a convex function along a line. So Newton's method, begun
/// at the start, never oversteps the first contact; and on a flat face one step finds it.
std::optional<Touch> first_touch(const Solid& solid, const Ray& ray, float radius) {
    float travelled = 0;
    for (int approach = 1;; ++approach) {
        const glm::vec3 centre = ray.start + ray.direction * travelled;
        const glm::vec3 away = centre - closest_point(solid, centre);
        const glm::vec3 normal = direction_of(away).value_or(-ray.direction);
        const float gap = glm::length(away) - radius;
        const float closing_rate = -glm::dot(ray.direction, normal);
        const bool overlaps = gap < -epsilon_m;
        if (!overlaps && closing_rate <= 0) {
            return std::nullopt;
        }
        if (gap < contact_within_m || approach == most_approaches) {
            return Touch{travelled, {normal, solid.owner}, overlaps};
        }
        travelled += gap / closing_rate;
        if (travelled > ray.length) {
            return std::nullopt;
        }
    }
}

/// Coming out of a sunken door, the sphere meets the ground's underside and a shell's inside.
bool is_seen_from_behind(const Solid& solid, glm::vec3 point) {
    const bool is_one_sided =
        solid.owner.kind == Owner::Kind::terrain || solid.owner.kind == Owner::Kind::shell;
    const auto* face = std::get_if<world::Face>(&solid.shape);
    return is_one_sided && face != nullptr && face->plane.distance(point) < 0;
}

std::optional<Touch> cast_stretch(const Space& space, CellId cell, const Ray& ray, float radius) {
    const SolidQuery query{.block = landblock_of(cell),
                           .reach = {ray.start + ray.direction * (ray.length / 2),
                                     radius + ray.length / 2 + epsilon_m},
                           .ignored = {.creatures = true}};
    const world::Contact cells =
        world::cells_touched(space.world.around(query.block), cell, {&query.reach, 1});
    std::vector<Solid> solids = gather_solids(space, cells, query);
    if (cells.outdoors) {
        add_terrain(space.world, query, solids);
    }

    std::optional<Touch> first;
    for (const Solid& solid : solids) {
        if (is_seen_from_behind(solid, ray.start)) {
            continue;
        }
        const std::optional<Touch> touch = first_touch(solid, ray, radius);
        if (touch && (!first || touch->distance < first->distance)) {
            first = touch;
        }
    }
    return first;
}

} // namespace

std::string to_string(const Owner& owner) {
    constexpr std::array names{"cell", "shell", "terrain", "static", "object"};
    return fmt::format("{} 0x{:08X}", names[static_cast<std::size_t>(owner.kind)], owner.id);
}

SweepResult sweep_sphere(const Space& space, Spot from, glm::vec3 move, float radius) {
    const std::optional<glm::vec3> direction = direction_of(move);
    if (!direction) {
        return {.end = from};
    }
    const float length = glm::length(move);
    const float reach = std::min(length, longest_sweep_m);
    const int stretches = static_cast<int>(std::ceil(reach / stretch_m));

    Spot at = from;
    for (int stretch = 0; stretch < stretches; ++stretch) {
        const float done = static_cast<float>(stretch) * stretch_m;
        const Ray ray{at.point, *direction, std::min(stretch_m, reach - done)};
        const std::optional<Touch> touch = cast_stretch(space, at.cell, ray, radius);
        const float advance = touch ? touch->distance : ray.length;

        // Aiming from the start each time keeps rounding from adding up.
        const glm::vec3 goal = from.point + *direction * (done + advance) -
                               offset(landblock_of(from.cell), landblock_of(at.cell));
        at = follow(space.world, at, goal - at.point);
        if (touch) {
            return {at, (done + advance) / length, touch->hit, stretch == 0 && touch->overlaps};
        }
    }
    return {.end = at, .fraction = reach / length};
}

} // namespace acdream::physics
