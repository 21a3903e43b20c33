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

/// The modern camera sweeps long arms often. The two ways differ only by rounding.
constexpr float longest_modern_shortcut_m = 12;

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
std::optional<Touch> first_touch(const auto& solid, Owner owner, const Ray& ray, float radius) {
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
            return Touch{travelled, {normal, owner}, overlaps ? -gap : 0};
        }
        travelled += gap / closing_rate;
        if (travelled > ray.length) {
            return std::nullopt;
        }
    }
}

/// Coming out of a sunken door, the sphere meets the ground's underside and a shell's inside.
bool is_one_sided(Owner owner) {
    return owner.kind == Owner::Kind::terrain || owner.kind == Owner::Kind::shell;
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

/// What is swept, and through what.
struct Probe {
    const Space& space;
    float radius = 0;
    bool passes_thin_things = false;

    [[nodiscard]] float longest_shortcut() const {
        return passes_thin_things ? longest_modern_shortcut_m : longest_shortcut_m;
    }
};

/// Finds the first touch along a ray. Each touch shortens the search for the next.
class Cast final : public SolidUser {
public:
    enum class Backs { stop_it, let_it_pass };

    Cast(const Probe& probe, CellId cell, const Ray& ray, Backs backs)
        : probe_{probe}, ray_{ray}, backs_{backs},
          query_{landblock_of(cell),
                 reach_of(ray, probe.radius),
                 {.creatures = true, .thin_things = probe.passes_thin_things},
                 Capsule{ray.start, ray.start + ray.direction * ray.length,
                         probe.radius + margin_m}} {}

    void meet_edge_of_the_world() {
        if (const auto edge = edge_of_the_world(probe_.space.world, query_.block, ray_)) {
            keep(*edge, true);
        }
    }

    void meet_solids(const world::Contact& cells) {
        find_solids(probe_.space, cells, query_, *this);
        if (cells.outdoors) {
            find_terrain(probe_.space.world, query_, *this);
        }
    }

    void use(const world::Face& face, Owner owner) override {
        const bool is_behind = is_one_sided(owner) && face.plane.distance(ray_.start) < 0;
        if (!is_behind || backs_ == Backs::stop_it) {
            meet(face, owner, is_behind);
        }
    }
    void use(const dat::Cylinder& cylinder, Owner owner) override { meet(cylinder, owner, false); }
    void use(const Sphere& sphere, Owner owner) override { meet(sphere, owner, false); }

    [[nodiscard]] const std::optional<Touch>& first() const { return first_; }

    /// Whether that touch may be no real one: it is the back of a face, or the edge of the world.
    [[nodiscard]] bool is_in_doubt() const { return is_in_doubt_; }

private:
    /// Rounding far from a mesh's origin must not hide a face that the sphere only grazes.
    static constexpr float margin_m = 0.002F;

    void meet(const auto& solid, Owner owner, bool is_behind) {
        const std::optional<Touch> touch = first_touch(solid, owner, ray_, probe_.radius);
        if (touch &&
            (!first_ || touch->distance < first_->distance || touch->depth_m > first_->depth_m)) {
            keep(*touch, is_behind);
        }
    }

    void keep(const Touch& touch, bool is_in_doubt) {
        first_ = touch;
        is_in_doubt_ = is_in_doubt;
        ray_.length = touch.distance;
        query_.path->end = ray_.start + ray_.direction * touch.distance;
    }

    const Probe& probe_;
    Ray ray_;
    Backs backs_;
    SolidQuery query_;
    std::optional<Touch> first_;
    bool is_in_doubt_ = false;
};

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

std::optional<Touch> cast_stretch(const Probe& probe, CellId cell, const world::Contact& cells,
                                  const Ray& ray) {
    Cast cast{probe, cell, ray, Cast::Backs::let_it_pass};
    if (!is_indoors(cell)) {
        cast.meet_edge_of_the_world();
    }
    cast.meet_solids(cells);
    return cast.first();
}

/// The cells that the ray's sphere may pass through. A row of spheres holds all of its path, and
/// touches fewer rooms than one would.
world::Contact cells_along(const Probe& probe, CellId cell, const Ray& ray) {
    std::array<Sphere, 4> spheres;
    const std::size_t count = ray.length > longest_shortcut_m ? 4 : 2;
    Ray part{ray.start, ray.direction, ray.length / static_cast<float>(count)};
    for (std::size_t index = 0; index < count; ++index) {
        spheres[index] = reach_of(part, probe.radius);
        part.start += part.direction * part.length;
    }
    return world::cells_touched(probe.space.world.around(landblock_of(cell)), cell,
                                std::span{spheres}.first(count));
}

struct Glance {
    std::optional<Touch> touch;
    bool is_in_the_open = false; ///< No room is near, and any touch is not from behind.
};

/// The first thing that might stop the move. It takes everything near the whole move for solid,
/// from either side and whatever its cell, so it can only fall short.
Glance glance_along(const Probe& probe, CellId cell, const Ray& ray) {
    const world::Contact cells = cells_along(probe, cell, ray);
    Cast cast{probe, cell, ray, Cast::Backs::stop_it};
    if (cells.outdoors) {
        cast.meet_edge_of_the_world();
    }
    cast.meet_solids(cells);
    return {cast.first(), cells.outdoors && cells.rooms.empty() && !cast.is_in_doubt()};
}

/// The end of a move that comes near no room.
Spot outdoors_at(CellId cell, glm::vec3 point) {
    const LandblockId block = landblock_of(cell);
    const CellId land = land_cell_at(block, point).value_or(cell);
    return {land, point - offset(block, landblock_of(land))};
}

/// Whether a room is that cell or lies behind one of its portals, and so is no other room of a
/// dungeon that merely overlaps it.
bool adjoins(const world::World& world, CellId cell, CellId room) {
    const world::Room* own = world.room(cell);
    return cell == room ||
           (own != nullptr && std::ranges::count(own->portals, room, &world::Portal::other) > 0);
}

/// Goes on from `done` metres along the move, a stretch at a time.
SweepResult sweep_by_stretches(const Probe& probe, Spot from, const Ray& whole, float done) {
    const Space& space = probe.space;
    const float reach = std::min(whole.length, longest_sweep_m);
    Spot at = done > 0 ? follow(space.world, from, whole.direction * done) : from;
    while (done < reach) {
        Ray ray{at.point, whole.direction, reach - done};
        const world::Contact cells = fit_stretch(space.world, at.cell, ray, probe.radius);
        const std::optional<Touch> touch = cast_stretch(probe, at.cell, cells, ray);
        const bool is_first = done == 0;
        const bool is_last = ray.length == reach - done;
        done = touch ? done + touch->distance : (is_last ? reach : done + ray.length);

        // Aiming from the start each time keeps rounding from adding up.
        const glm::vec3 goal = from.point + whole.direction * done -
                               offset(landblock_of(from.cell), landblock_of(at.cell));
        if (cells.rooms.empty() && cells.outdoors) {
            at = outdoors_at(at.cell, goal);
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

SweepResult sweep(const Probe& probe, Spot from, glm::vec3 move) {
    const Space& space = probe.space;
    const std::optional<glm::vec3> direction = direction_of(move);
    if (!direction) {
        return {.end = from};
    }
    const Ray whole{from.point, *direction, glm::length(move)};
    if (whole.length > probe.longest_shortcut()) {
        return sweep_by_stretches(probe, from, whole, 0);
    }
    const auto [touch, is_in_the_open] = glance_along(probe, from.cell, whole);
    if (!touch) {
        return {.end = is_in_the_open ? outdoors_at(from.cell, from.point + move)
                                      : follow(space.world, from, move)};
    }
    const Owner& owner = touch->hit.owner;
    if (touch->distance > 0 && (is_in_the_open || owner.kind == Owner::Kind::room)) {
        const glm::vec3 way = *direction * touch->distance;
        const Spot end = is_in_the_open ? outdoors_at(from.cell, from.point + way)
                                        : follow(space.world, from, way);
        if (is_in_the_open || adjoins(space.world, end.cell, CellId{owner.id})) {
            return {end, touch->distance / whole.length, touch->hit};
        }
    }
    return sweep_by_stretches(probe, from, whole,
                              std::max(0.0F, touch->distance - shortcut_margin_m));
}

} // namespace

std::string to_string(const Owner& owner) {
    constexpr std::array names{"cell", "shell", "terrain", "static", "object"};
    return fmt::format("{} 0x{:08X}", names[static_cast<std::size_t>(owner.kind)], owner.id);
}

SweepResult sweep_sphere(const Space& space, Spot from, glm::vec3 move, float radius) {
    return sweep({space, radius}, from, move);
}

SweepResult sweep_past_thin_things(const Space& space, Spot from, glm::vec3 move, float radius) {
    return sweep({space, radius, true}, from, move);
}

std::optional<float> distance_past_thin_things(const Space& space, Spot from, glm::vec3 direction,
                                               float length_m, float radius) {
    const Probe probe{space, radius, true};
    if (length_m <= probe.longest_shortcut()) {
        const auto [touch, is_in_the_open] =
            glance_along(probe, from.cell, {from.point, direction, length_m});
        if (!touch) {
            return std::nullopt;
        }
        if (is_in_the_open || !is_one_sided(touch->hit.owner)) {
            return touch->distance;
        }
    }
    const SweepResult result = sweep(probe, from, direction * length_m);
    return result.hit ? std::optional{result.fraction * length_m} : std::nullopt;
}

} // namespace acdream::physics
