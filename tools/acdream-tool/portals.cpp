// acdream-tool portals: a cell's portals, and what the renderer's own walk makes of each.
#include "dat_folder.hpp"

#include "acdream/core/text.hpp"
#include "acdream/visibility/portal_walk.hpp"

namespace acdream::tool {
namespace {

/// Looks square at the portal's middle, from the side that its flag says the cell is on.
bool is_seen_through(const world::World& world, const world::Room& room, std::size_t index) {
    constexpr float inside_m = 0.1F;
    const world::Portal& portal = room.portals[index];
    const std::span<const glm::vec3> corners = portal.face.corners();
    const glm::vec3 middle = middle_of(corners);
    const glm::vec3 eye = middle + portal.face.plane.normal * inside_m;
    const glm::vec3 forward = -portal.face.plane.normal;
    const visibility::Viewpoint view{room.id, eye, eye, forward, up_square_to(forward)};

    // With a wrong flag that eye is in the next cell, and a real one in this cell would see
    // nothing.
    const bool is_inside = room.depth(eye) > room.depth(middle + forward * inside_m);
    const visibility::Visibility seen = visibility::walk_portals(world, view);
    return is_inside && visibility::judge_portals(world, view)[index].region &&
           (portal.leads_outside() ? seen.outdoors.layers.any()
                                   : seen.rooms.contains(portal.other));
}

} // namespace

int portals(const Arguments& arguments) {
    const CellId cell{parse_hex(arguments.operands.front()).value_or(0)};
    if (!is_indoors(cell) || cell.value <= 0xFFFF) {
        throw UsageError{fmt::format("\"{}\" is no indoor cell, such as 0xA9B40171",
                                     arguments.operands.front())};
    }
    world::Assets assets{open_dat_folder(arguments)};
    world::Loader loader{assets, world::Loading::at_once};
    world::World world;
    world.keep_around(landblock_of(cell), 1, loader);
    const world::Room* room = world.room(cell);
    if (room == nullptr) {
        throw std::runtime_error{fmt::format("the DAT files have no readable cell {}", cell)};
    }
    for (std::size_t i = 0; i < room->portals.size(); ++i) {
        const world::Portal& portal = room->portals[i];
        const Plane& inward = portal.face.plane;
        const glm::vec4 plane =
            glm::vec4{inward.normal, inward.d} * (portal.is_owner_on_positive_side ? 1.0F : -1.0F) +
            0.0F;
        fmt::print("portal={} other={} polygon={} plane=({:.4f},{:.4f},{:.4f},{:.4f}) side={} "
                   "BUILDER_SEES={}\n",
                   i, portal.leads_outside() ? "0xFFFF" : to_string(portal.other), portal.polygon,
                   plane.x, plane.y, plane.z, plane.w,
                   portal.is_owner_on_positive_side ? "positive" : "negative",
                   is_seen_through(world, *room, i) ? "OK" : "EMPTY");
    }
    return 0;
}

} // namespace acdream::tool
