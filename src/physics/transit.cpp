#include "acdream/physics/transit.hpp"

#include "acdream/world/contact.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::physics {
namespace {

/// No step is longer than the probe's radius, so the probe touches every portal that it crosses.
constexpr float probe_radius_m = 0.3F;

/// A longer move takes longer steps. It is over a kilometre, which nothing moves in one go.
constexpr float max_transit_steps = 4000;

bool holds(const world::Room& room, glm::vec3 point) {
    return room.depth(point) >= -epsilon_m;
}

/// How many strides from a point in the room surely stay in it, up to `most`.
float strides_within(const world::Room& room, glm::vec3 point, glm::vec3 stride, float most) {
    for (const Plane& plane : room.volume) {
        const float closing_m = -glm::dot(plane.normal, stride);
        const float distance_m = std::max(plane.distance(point), 0.0F);
        most = distance_m < most * closing_m ? distance_m / closing_m : most;
    }
    return most;
}

/// Whether the probe is on the outer side of an exit that it touches.
bool has_left(const world::TouchedRoom& touched, const Sphere& probe) {
    const Sphere local{probe.centre - touched.corner, probe.radius};
    const auto is_behind = [&local](const world::Portal& portal) {
        return portal.leads_outside() && portal.face.plane.distance(local.centre) < 0 &&
               world::reaches_through(portal, local);
    };
    return std::any_of(touched.room->portals.begin(), touched.room->portals.end(), is_behind);
}

/// The cell of a point that is at most one step from a point in `cell`.
CellId next_cell(const world::World& world, CellId cell, glm::vec3 point) {
    const LandblockId block = landblock_of(cell);
    const Sphere probe{point, probe_radius_m};
    const world::Contact contact = world::cells_touched(world.around(block), cell, {&probe, 1});

    bool is_outdoors = !is_indoors(cell);
    for (const world::TouchedRoom& touched : contact.rooms) {
        if (holds(*touched.room, point - touched.corner)) {
            return touched.room->id;
        }
        is_outdoors = is_outdoors || has_left(touched, probe);
    }
    return is_outdoors ? land_cell_at(block, point).value_or(cell) : cell;
}

Spot spot_in(CellId cell, LandblockId block, glm::vec3 point) {
    return {cell, point - offset(block, landblock_of(cell))};
}

/// Whether a short move comes near no doorway, and so need not be taken step by step.
bool stays_outdoors(const world::World& world, const Spot& from, glm::vec3 move) {
    const Sphere all{from.point + move / 2.0F, glm::length(move) / 2 + probe_radius_m + epsilon_m};
    return !is_indoors(from.cell) && all.radius < land_cell_size_m &&
           world::cells_touched(world.around(landblock_of(from.cell)), from.cell, {&all, 1})
               .rooms.empty();
}

/// A room of a building that holds a point which was said to be outdoors.
std::optional<CellId> building_room_at(const world::Landblock& block, glm::vec3 point) {
    // Under the ground, a cellar counts even if it is marked as part of no building.
    const bool is_buried =
        !block.entrances.empty() && block.terrain.plane_at(point).distance(point) < 0;
    for (const std::optional<world::Room>& room : block.rooms) {
        if (room && (room->seen_outside || is_buried) && room->depth(point) >= 0) {
            return room->id;
        }
    }
    return std::nullopt;
}

/// A typed place may name any cell of its dungeon, even one from which its room is out of sight.
std::optional<Spot> in_any_room(const world::Landblock& block, glm::vec3 point) {
    for (const std::optional<world::Room>& room : block.rooms) {
        if (room && holds(*room, point)) {
            return Spot{room->id, point};
        }
    }
    return std::nullopt;
}

} // namespace

Spot follow(const world::World& world, Spot from, glm::vec3 move) {
    if (!is_finite(move)) {
        return from;
    }
    const world::Room* room = world.room(from.cell);
    if (room != nullptr && holds(*room, from.point + move) && holds(*room, from.point)) {
        return {from.cell, from.point + move}; // A room is convex.
    }
    const float steps =
        std::clamp(std::ceil(glm::length(move) / probe_radius_m), 1.0F, max_transit_steps);
    const LandblockId block = landblock_of(from.cell);
    if (steps > 1 && stays_outdoors(world, from, move)) {
        if (const std::optional<CellId> land = land_cell_at(block, from.point + move)) {
            return spot_in(*land, block, from.point + move);
        }
    }
    CellId cell = from.cell;
    for (int step = 1; step <= static_cast<int>(steps); ++step) {
        const glm::vec3 point = from.point + move * (static_cast<float>(step) / steps);
        const glm::vec3 local = point - offset(block, landblock_of(cell));
        if (room != nullptr && holds(*room, local)) {
            step += static_cast<int>(strides_within(*room, local, move / steps, steps));
        } else {
            cell = next_cell(world, cell, local);
            room = world.room(cell);
        }
    }
    return spot_in(cell, block, from.point + move);
}

bool is_inside_its_cell(const world::World& world, const Spot& spot) {
    if (is_indoors(spot.cell)) {
        const world::Room* room = world.room(spot.cell);
        return room != nullptr && holds(*room, spot.point);
    }
    return world.landblock(landblock_of(spot.cell)) != nullptr;
}

std::optional<Spot> find_cell(const world::World& world, const Spot& spot) {
    const LandblockId block_id = landblock_of(spot.cell);
    const world::Landblock* block = world.landblock(block_id);
    const world::Room* named = world.room(spot.cell);
    if (block == nullptr || (named == nullptr && is_indoors(spot.cell))) {
        return std::nullopt;
    }

    if (named != nullptr) {
        if (holds(*named, spot.point)) {
            return spot;
        }
        for (const CellId other : named->visible_rooms) {
            if (is_inside_its_cell(world, {other, spot.point})) {
                return Spot{other, spot.point};
            }
        }
        // Just outside its room is a gap between volumes, not the outdoors.
        if (named->depth(spot.point) > -probe_radius_m) {
            return follow(world, spot, glm::vec3{0});
        }
        if (!named->seen_outside) {
            const std::optional<Spot> elsewhere = in_any_room(*block, spot.point);
            return elsewhere ? *elsewhere : follow(world, spot, glm::vec3{0});
        }
    }
    if (const auto room = building_room_at(*block, spot.point)) {
        return Spot{*room, spot.point};
    }
    const auto land = land_cell_at(block_id, spot.point);
    if (!land || world.landblock(landblock_of(*land)) == nullptr) {
        return std::nullopt;
    }
    return spot_in(*land, block_id, spot.point);
}

} // namespace acdream::physics
