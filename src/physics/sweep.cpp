#include "acdream/physics/sweep.hpp"

#include "solids.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::physics {
namespace {

/// The move is cut into stretches, each of which meets only the cells that it touches.
constexpr float stretch_m = 0.3F;

/// Outdoors, and away from any doorway, one can be up to this long.
constexpr float longest_stretch_m = 64 * stretch_m;

/// A longer move stops here. It is well past the map camera's 450 m.
constexpr float longest_sweep_m = 1000;

/// A move up to this long is first tried at one go. If that leaves doubt, stretches begin this far
/// before what it met.
constexpr float longest_shortcut_m = 6;
constexpr float shortcut_margin_m = 0.01F;

constexpr float contact_within_m = 0.00005F;
constexpr int max_approaches = 24;

struct Ray {
    glm::vec3 start;
    glm::vec3 direction;
    float length;
};

struct Touch {
    float distance = 0; ///< Along the ray.
    SweepHit hit;
    float depth_m = 0; ///< If it overlaps at the start.
};

/// The distance from a convex solid is a convex function along a line. So Newton's method, begun
/// at the start, never oversteps the first contact; and on a flat face one step finds it.
std::optional<Touch> first_touch(const Solid& solid, const Ray& ray, float radius) {
    float travelled = 0;
    for (int approach = 1;; ++approach) {
        const glm::vec3 centre = ray.start + ray.direction * travelled;
        const glm::vec3 away = centre - closest_point(solid, centre);
        const float distance = glm::length(away);
        const glm::vec3 normal = distance >= epsilon_m ? away / distance : -ray.direction;
        const float gap = distance - radius;
        const float closing_rate = -glm::dot(ray.direction, normal);
        const bool overlaps = gap < -epsilon_m;
        if (!overlaps && closing_rate <= 0) {
            return std::nullopt;
        }
        if (gap < contact_within_m || approach == max_approaches) {
            return Touch{travelled, {normal, solid.owner}, overlaps ? -gap : 0};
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

/// Land that is not loaded is a wall, but only to the sphere's centre: a body may stand at its
/// edge.
std::optional<Touch> edge_of_the_world(const world::World& world, LandblockId block,
                                       const Ray& ray) {
    constexpr float short_of_it_m = 0.001F;
    std::optional<Touch> first;
    for (int axis = 0; axis < 2; ++axis) {
        const float rate = ray.direction[axis];
        const float distance = ((rate > 0 ? landblock_size_m : 0) - ray.start[axis]) / rate;
        if (rate == 0 || distance > ray.length || (first && distance > first->distance)) {
            continue;
        }
        glm::vec3 normal{0};
        normal[axis] = rate > 0 ? -1 : 1;
        const std::optional<CellId> beyond =
            land_cell_at(block, ray.start + ray.direction * distance - normal * short_of_it_m);
        if (!beyond || world.landblock(landblock_of(*beyond)) == nullptr) {
            first = Touch{std::max(0.0F, distance - short_of_it_m / std::abs(rate)),
                          {normal, {Owner::Kind::terrain}}};
        }
    }
    return first;
}

Sphere reach_of(const Ray& ray, float radius) {
    return {ray.start + ray.direction * (ray.length / 2), radius + ray.length / 2 + epsilon_m};
}

SolidQuery query_along(CellId cell, const Ray& ray, float radius) {
    // Rounding far from a mesh's origin must not hide a face that the sphere only grazes.
    constexpr float margin_m = 0.002F;
    const Capsule path{ray.start, ray.start + ray.direction * ray.length, radius + margin_m};
    return {landblock_of(cell), reach_of(ray, radius), {.creatures = true}, path};
}

/// Shortens the ray until it is one stretch, and returns the cells that it then touches.
world::Contact fit_stretch(const world::World& world, CellId cell, Ray& ray, float radius) {
    ray.length = std::min(ray.length, is_indoors(cell) ? stretch_m : longest_stretch_m);
    for (;;) {
        const Sphere reach = reach_of(ray, radius);
        world::Contact cells =
            world::cells_touched(world.around(landblock_of(cell)), cell, {&reach, 1});
        if (cells.rooms.empty() || ray.length <= stretch_m) {
            return cells;
        }
        ray.length = std::max(ray.length / 4, stretch_m);
    }
}

std::optional<Touch> cast_stretch(const Space& space, CellId cell, const world::Contact& cells,
                                  const Ray& ray, float radius) {
    const SolidQuery query = query_along(cell, ray, radius);
    Solids solids = gather_solids(space, cells, query);
    if (cells.outdoors) {
        add_terrain(space.world, query, solids);
    }

    std::optional<Touch> first =
        is_indoors(cell) ? std::nullopt : edge_of_the_world(space.world, query.block, ray);
    for (const Solid& solid : solids) {
        if (is_seen_from_behind(solid, ray.start)) {
            continue;
        }
        const std::optional<Touch> touch = first_touch(solid, ray, radius);
        if (touch &&
            (!first || touch->distance < first->distance || touch->depth_m > first->depth_m)) {
            first = touch;
        }
    }
    return first;
}

/// Spheres that hold all that the ray's sphere passes through, and touch fewer rooms than one
/// would.
std::array<Sphere, 2> spheres_along(const Ray& ray, float radius) {
    const Ray first{ray.start, ray.direction, ray.length / 2};
    const Ray second{ray.start + ray.direction * first.length, ray.direction, first.length};
    return {reach_of(first, radius), reach_of(second, radius)};
}

struct Glance {
    std::optional<Touch> touch;
    bool is_in_the_open = false; ///< No room is near, and the touch is not from behind.
};

/// The first thing that might stop the move. It takes everything near the whole move for solid,
/// from either side and whatever its cell, so it can only fall short.
Glance glance_along(const Space& space, CellId cell, Ray ray, float radius) {
    const SolidQuery query = query_along(cell, ray, radius);
    const world::Contact cells =
        world::cells_touched(space.world.around(query.block), cell, spheres_along(ray, radius));
    Solids solids = gather_solids(space, cells, query);
    Glance glance;
    if (cells.outdoors) {
        add_terrain(space.world, query, solids);
        glance.touch = edge_of_the_world(space.world, query.block, ray);
    }
    for (const Solid& solid : solids) {
        ray.length = glance.touch ? glance.touch->distance : ray.length;
        const std::optional<Touch> touch = first_touch(solid, ray, radius);
        if (touch && (!glance.touch || touch->distance < ray.length)) {
            glance = {touch, cells.rooms.empty() && !is_seen_from_behind(solid, ray.start)};
        }
    }
    return glance;
}

/// Whether a room is that cell or lies behind one of its portals, and so is no other room of a
/// dungeon that merely overlaps it.
bool adjoins(const world::World& world, CellId cell, CellId room) {
    const world::Room* own = world.room(cell);
    return cell == room ||
           (own != nullptr && std::ranges::count(own->portals, room, &world::Portal::other) > 0);
}

/// Goes on from `done` metres along the move, a stretch at a time.
SweepResult sweep_by_stretches(const Space& space, Spot from, const Ray& whole, float done,
                               float radius) {
    const float reach = std::min(whole.length, longest_sweep_m);
    Spot at = done > 0 ? follow(space.world, from, whole.direction * done) : from;
    while (done < reach) {
        Ray ray{at.point, whole.direction, reach - done};
        const world::Contact cells = fit_stretch(space.world, at.cell, ray, radius);
        const std::optional<Touch> touch = cast_stretch(space, at.cell, cells, ray, radius);
        const bool is_first = done == 0;
        const bool is_last = ray.length == reach - done;
        done = touch ? done + touch->distance : (is_last ? reach : done + ray.length);

        // Aiming from the start each time keeps rounding from adding up.
        const LandblockId block = landblock_of(at.cell);
        const glm::vec3 goal =
            from.point + whole.direction * done - offset(landblock_of(from.cell), block);
        if (cells.rooms.empty() && cells.outdoors) {
            const CellId land = land_cell_at(block, goal).value_or(at.cell);
            at = {land, goal - offset(block, landblock_of(land))};
        } else {
            at = follow(space.world, at, goal - at.point);
        }
        if (touch) {
            return {at, done / whole.length, touch->hit, is_first && touch->depth_m > 0,
                    touch->depth_m};
        }
    }
    return {.end = at, .fraction = reach / whole.length};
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
    const Ray whole{from.point, *direction, glm::length(move)};
    if (whole.length > longest_shortcut_m) {
        return sweep_by_stretches(space, from, whole, 0, radius);
    }
    const auto [touch, is_in_the_open] = glance_along(space, from.cell, whole, radius);
    if (!touch) {
        return {.end = follow(space.world, from, move)};
    }
    const Owner& owner = touch->hit.owner;
    if (touch->distance > 0 && (is_in_the_open || owner.kind == Owner::Kind::room)) {
        const Spot end = follow(space.world, from, *direction * touch->distance);
        if (is_in_the_open || adjoins(space.world, end.cell, CellId{owner.id})) {
            return {end, touch->distance / whole.length, touch->hit};
        }
    }
    return sweep_by_stretches(space, from, whole,
                              std::max(0.0F, touch->distance - shortcut_margin_m), radius);
}

} // namespace acdream::physics
