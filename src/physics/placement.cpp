#include "surroundings.hpp"

#include "acdream/physics/body.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::physics {
namespace {

constexpr float search_radius_m = 4;
constexpr float ring_spacing_m = 0.25F;
constexpr int places_per_ring = 16;

/// The line from the wanted place to a free one may not pass through a wall.
constexpr float sight_line_radius_m = 0.01F;

/// Stands the body on ground within a step, if there is any. False if it then overlaps something.
bool settle(const Space& space, Body& body) {
    const glm::vec3 origin = body.position.frame.origin;
    glm::vec3 place = origin;
    if (!is_indoors(body.position.cell)) {
        const Surroundings given{space, body, origin};
        if (const std::optional<Plane> land = given.terrain(origin)) {
            place.z = std::max(place.z, given.standing_height(*land, origin));
        }
    }

    const Surroundings near{space, body, place};
    const std::optional<Footing> footing =
        near.footing(place, place.z - body.shape.step_down_m, place.z + body.shape.step_up_m);
    if (footing) {
        place.z = footing->height;
        body.ground_normal = footing->normal;
    }
    body.position = moved(space.world, body.shape, body.position, place - origin);
    return !near.overlaps_anything(place);
}

std::optional<Body> free_place_nearby(const Space& space, const Body& body,
                                      const Space& in_the_way) {
    const Spot centre{body.position.cell, body.position.frame.origin + body.shape.foot.centre};
    for (int ring = 1; static_cast<float>(ring) * ring_spacing_m <= search_radius_m; ++ring) {
        for (int place = 0; place < places_per_ring; ++place) {
            const float heading_deg = 360.0F * static_cast<float>(place) / places_per_ring;
            const glm::vec3 shift = rotation_from_heading(heading_deg) * local_forward *
                                    (static_cast<float>(ring) * ring_spacing_m);
            const SweepResult line = sweep_sphere(in_the_way, centre, shift, sight_line_radius_m);
            if (line.hit && !line.started_solid) {
                continue;
            }
            Body shifted = body;
            shifted.ground_normal.reset();
            shifted.position = moved(space.world, body.shape, body.position, shift);
            if (settle(space, shifted) && (shifted.is_grounded() || !body.is_grounded())) {
                return shifted;
            }
        }
    }
    return std::nullopt;
}

} // namespace

bool overlaps(const Body& body, const Obstacle& obstacle) {
    static const world::World nowhere;
    return std::ranges::any_of(std::array{body.shape.foot, body.shape.head}, [&](Sphere sphere) {
        sphere.centre += body.position.frame.origin;
        const Solids solids = gather_solids({nowhere, {&obstacle, 1}}, {},
                                            {landblock_of(body.position.cell), sphere});
        return std::ranges::any_of(solids, [&sphere](const Solid& solid) {
            return glm::distance(closest_point(solid, sphere.centre), sphere.centre) <
                   sphere.radius - epsilon_m;
        });
    });
}

bool place(const Space& space, Body& body, const Position& position) {
    const glm::vec3 centre = position.frame.origin + body.shape.foot.centre;
    const std::optional<Spot> spot = find_cell(space.world, {position.cell, centre});
    if (!spot) {
        return false;
    }
    body.position = position_in(spot->cell, landblock_of(position.cell), position.frame);
    launch(body, glm::vec3{0});
    bool is_free = settle(space, body);
    if (!is_indoors(body.position.cell) && body.position.frame.origin.z > position.frame.origin.z) {
        // Lifted out of the ground, it may have come up inside a building.
        const std::optional<Spot> above = find_cell(
            space.world, {body.position.cell, body.position.frame.origin + body.shape.foot.centre});
        if (above && is_indoors(above->cell)) {
            body.position.cell = above->cell;
            is_free = settle(space, body);
        }
    }
    if (!is_free) {
        // One whose middle is inside a door can only leave through it. With no free place at all it
        // stays where it is: a body can always move out of an overlap.
        const std::optional<Body> nearby = free_place_nearby(space, body, space);
        body = nearby ? *nearby : free_place_nearby(space, body, {space.world}).value_or(body);
    }
    return true;
}

} // namespace acdream::physics
