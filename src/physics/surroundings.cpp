#include "surroundings.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::physics {
namespace {

/// A body this far under the terrain is beneath it on purpose, as on sunken steps.
constexpr float buried_below_m = 0.05F;

Sphere at(const Sphere& sphere, glm::vec3 place) {
    return {sphere.centre + place, sphere.radius};
}

glm::vec2 toward_disc(glm::vec2 from, glm::vec2 centre, float radius) {
    const float distance = glm::distance(from, centre);
    return distance <= radius ? glm::vec2{0} : (centre - from) * (1 - radius / distance);
}

// Each `rest_on` gives the height of the foot sphere's centre. As in retail, the sphere stays level
// with the ground for as long as any of it is over that ground, and does not roll off the edge.

std::optional<Footing> rest_on(const world::Face& face, glm::vec2 centre, float radius) {
    const glm::vec3 normal = face.plane.normal;
    if (normal.z < min_walkable_normal_z) {
        return std::nullopt;
    }
    world::Face from_above{.corner_count = face.corner_count};
    float top = face.corners().front().z;
    for (std::size_t i = 0; i < face.corner_count; ++i) {
        from_above.storage[i] = {face.storage[i].x, face.storage[i].y, 0};
        top = std::max(top, face.storage[i].z);
    }
    const float tangent = world::height_on(face.plane, centre) + radius / normal.z;
    const glm::vec2 nearest = world::closest_point(from_above, {centre, 0});
    return Footing{std::min(tangent, top + radius), normal, nearest - centre};
}

std::optional<Footing> rest_on(const dat::Cylinder& cylinder, glm::vec2 centre, float radius) {
    return Footing{cylinder.base.z + cylinder.height + radius, world_up,
                   toward_disc(centre, cylinder.base, cylinder.radius)};
}

std::optional<Footing> rest_on(const Sphere& sphere, glm::vec2 centre, float radius) {
    const float reach = sphere.radius + radius;
    const glm::vec2 lean = (centre - glm::vec2{sphere.centre}) / reach;
    const float normal_z = std::sqrt(std::max(0.0F, 1 - glm::dot(lean, lean)));
    if (normal_z < min_walkable_normal_z) {
        return std::nullopt;
    }
    return Footing{sphere.centre.z + reach * normal_z, {lean, normal_z}};
}

struct Push {
    float depth = 0;
    glm::vec3 normal{0};
};

bool passes_through_front(const world::Face& face, glm::vec3 from, glm::vec3 to) {
    const float before = face.plane.distance(from);
    const float after = face.plane.distance(to);
    return before > 0 && after <= 0 &&
           world::covers(face, from + (to - from) * (before / (before - after)));
}

/// How a solid resists a sphere whose centre moves between two points.
std::optional<Push> resistance(const Solid& solid, glm::vec3 from, glm::vec3 to, float radius) {
    const auto* face = std::get_if<world::Face>(&solid.shape);
    if (face != nullptr && passes_through_front(*face, from, to)) {
        return Push{radius, face->plane.normal};
    }
    const glm::vec3 away_after = to - closest_point(solid, to);
    const float after = glm::length(away_after);
    if (after >= radius - epsilon_m) {
        return std::nullopt;
    }

    const glm::vec3 away_before = from - closest_point(solid, from);
    const float before = glm::length(away_before);
    const bool started_inside = face != nullptr && before < radius - epsilon_m &&
                                face->plane.distance(from) <= 0; // As when a door shuts on it.
    if (after >= before || started_inside) {
        return std::nullopt;
    }
    // A move perpendicular to the contact normal cannot come any closer to a convex solid.
    return Push{std::min(before, radius) - after, away_before / before};
}

} // namespace

Surroundings::Surroundings(const Space& space, const Body& body, glm::vec3 target)
    : world_{space.world}, shape_{body.shape}, block_{landblock_of(body.position.cell)} {
    const world::Neighbourhood blocks = world_.around(block_);
    const Sphere foot = at(shape_.foot, target);
    const Sphere head = at(shape_.head, target);
    const glm::vec3 up = world_up * shape_.step_up_m;
    const glm::vec3 down = -world_up * shape_.step_down_m;

    // Rooms count if a step could reach them. The outdoors counts only if the body itself does,
    // or terrain and a shell's floor would lie across cellar stairs that pass near a door.
    const std::array column{foot, head, at(head, up), at(foot, down / 2.0F), at(foot, down)};
    world::Contact cells = world::cells_touched(blocks, body.position.cell, column);
    if (cells.outdoors && is_indoors(body.position.cell)) {
        cells.outdoors =
            world::cells_touched(blocks, body.position.cell, std::span{column}.first(2)).outdoors;
    }
    is_outdoors_ = cells.outdoors;

    const glm::vec3 top = head.centre + up;
    const glm::vec3 bottom = foot.centre + down;
    const float girth = 2 * std::max(foot.radius, head.radius);
    solids_ = gather_solids(
        space, cells,
        {.block = block_,
         .reach = {(top + bottom) / 2.0F, glm::distance(top, bottom) / 2 + girth},
         .ignored = {
             .self = body.id, .players = body.is_player, .killer_flags = body.killer_flags}});
}

PooledVector<Footing> Surroundings::footings(glm::vec2 place, float reach_m) const {
    const Sphere foot = at(shape_.foot, {place, 0});
    PooledVector<Footing> found;
    for (const Solid& solid : solids_) {
        const auto rest = [&foot](const auto& shape) {
            return rest_on(shape, foot.centre, foot.radius);
        };
        std::optional<Footing> footing = std::visit(rest, solid.shape);
        if (footing && footing->overhang_m() < reach_m) {
            footing->height -= foot.centre.z;
            found.push_back(*footing);
        }
    }
    if (const auto land = terrain(place); land && land->normal.z >= min_walkable_normal_z) {
        found.push_back({standing_height(*land, place), land->normal});
    }
    std::sort(found.begin(), found.end(),
              [](const Footing& a, const Footing& b) { return a.height > b.height; });
    return found;
}

std::optional<Footing> Surroundings::footing(glm::vec2 place, float low, float high) const {
    std::optional<Footing> best;
    for (const Footing& candidate : footings(place, shape_.foot.radius - epsilon_m)) {
        if (candidate.height < low || candidate.height > high) {
            continue;
        }
        // Of several pieces of one floor, only the one most nearly under the feet is kept.
        if (!best || (candidate.height > best->height - epsilon_m / 2 &&
                      candidate.overhang_m() < best->overhang_m())) {
            best = candidate;
        }
    }
    return best;
}

std::optional<glm::vec3> Surroundings::barrier(glm::vec3 from, glm::vec3 to) const {
    if (const auto normal = land_barrier(from, to)) {
        return normal;
    }
    std::optional<Push> strongest;
    for (const Solid& solid : solids_) {
        for (const Sphere& sphere : {shape_.foot, shape_.head}) {
            const auto push =
                resistance(solid, from + sphere.centre, to + sphere.centre, sphere.radius);
            if (push && (!strongest || push->depth > strongest->depth)) {
                strongest = push;
            }
        }
    }
    return strongest ? std::optional{strongest->normal} : std::nullopt;
}

bool Surroundings::overlaps_anything(glm::vec3 place) const {
    // Positions that have been through a server or a user's hands are rounded.
    constexpr float tolerance_m = 0.02F;
    for (const Solid& solid : solids_) {
        for (const Sphere& sphere : {at(shape_.foot, place), at(shape_.head, place)}) {
            const glm::vec3 nearest = closest_point(solid, sphere.centre);
            if (glm::distance(nearest, sphere.centre) < sphere.radius - tolerance_m) {
                return true;
            }
        }
    }
    return false;
}

const world::Landblock* Surroundings::land_under(glm::vec2 place) const {
    const std::optional<CellId> cell = land_cell_at(block_, {place, 0});
    return cell ? world_.landblock(landblock_of(*cell)) : nullptr;
}

std::optional<Plane> Surroundings::terrain(glm::vec2 place) const {
    const world::Landblock* land = is_outdoors_ ? land_under(place) : nullptr;
    if (land == nullptr) {
        return std::nullopt;
    }
    const glm::vec3 corner = offset(block_, land->id);
    const glm::vec2 local = place - glm::vec2{corner};
    Plane plane = land->terrain.plane_at(local);
    plane.d -= glm::dot(plane.normal, corner - world_up * land->terrain.water_depth_at(local));
    return plane;
}

float Surroundings::standing_height(const Plane& terrain, glm::vec2 place) const {
    // On terrain it is the sphere's lowest point that rests, so feet do not hover on a slope.
    return world::height_on(terrain, place) + shape_.foot.radius - shape_.foot.centre.z;
}

std::optional<glm::vec3> Surroundings::land_barrier(glm::vec3 from, glm::vec3 to) const {
    if (!is_outdoors_) {
        return std::nullopt;
    }
    const world::Landblock* old_land = land_under(from);
    const world::Landblock* new_land = land_under(to);
    if (new_land != old_land && (new_land == nullptr || new_land->terrain.is_open_sea())) {
        const bool stopped_in_x = land_under({to.x, from.y}) != old_land;
        return stopped_in_x ? glm::vec3{std::copysign(1.0F, from.x - to.x), 0, 0}
                            : glm::vec3{0, std::copysign(1.0F, from.y - to.y), 0};
    }

    const std::optional<Plane> before = terrain(from);
    const std::optional<Plane> after = terrain(to);
    if (before && after && from.z > standing_height(*before, from) - buried_below_m &&
        to.z < standing_height(*after, to) - epsilon_m) {
        return after->normal;
    }
    return std::nullopt;
}

} // namespace acdream::physics
