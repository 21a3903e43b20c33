#include "building.hpp"
#include "seams.hpp"

#include <algorithm>

namespace acdream::world {
namespace {

/// A cell tree is a chain down its positive children.
std::vector<Plane> volume_of(const dat::BspTree& tree) {
    std::vector<Plane> planes;
    std::int32_t index = tree.nodes.empty() ? dat::no_node : 0;
    while (index != dat::no_node && tree.nodes[index].has_children()) {
        planes.push_back(tree.nodes[index].plane);
        index = tree.nodes[index].positive;
    }
    return planes;
}

Plane placed_plane(const Plane& plane, const Frame& frame) {
    const glm::vec3 normal = frame.rotation * plane.normal;
    return {normal, plane.d - glm::dot(normal, frame.origin)};
}

/// Whether the room's own walls fill an opening, as they do a window.
bool is_walled_up(const Face& opening, const FaceTree& walls) {
    constexpr float flush_within_m = 0.02F;
    constexpr float share_towards_corner = 0.8F;
    const auto is_covered = [&walls](glm::vec3 point) {
        return !walls.find_touching({point, flush_within_m}).empty();
    };

    const glm::vec3 middle = middle_of(opening.corners());
    for (const glm::vec3 corner : opening.corners()) {
        if (!is_covered(middle + (corner - middle) * share_towards_corner)) {
            return false;
        }
    }
    return is_covered(middle);
}

void add_portal(Room& room, const Environment::Shape& shape, const dat::CellPortal& record) {
    const auto outline = shape.outlines.find(record.polygon);
    if (outline == shape.outlines.end()) {
        throw DecodeError{fmt::format("cell {} has a portal on polygon {}, which its shape lacks",
                                      room.id, record.polygon)};
    }
    // Both sides of a portal share one winding; only the flag tells which side this room is on.
    std::vector<glm::vec3> corners = outline->second;
    const bool is_positive = (record.flags & dat::portal_flags::owner_on_positive_side) != 0;
    if (!is_positive) {
        std::reverse(corners.begin(), corners.end());
    }
    for (const Face& face : faces_of(corners)) {
        Portal portal{.face = placed(face, room.frame),
                      .is_solid = is_walled_up(face, shape.mesh->collision),
                      .polygon = record.polygon,
                      .is_owner_on_positive_side = is_positive};
        portal.bounds = bounding_sphere(portal.face.corners());
        if (!record.leads_outside()) {
            portal.other = cell_in(landblock_of(room.id), record.other_cell);
        }
        room.portals.push_back(portal);
    }
}

} // namespace

Environment make_environment(const dat::Environment& record) {
    Environment environment;
    for (const auto& [number, source] : record.shapes) {
        Environment::Shape& shape = environment.shapes[number];
        Mesh mesh = make_mesh(source.mesh);
        seal_seams(mesh);
        shape.volume = volume_of(source.cell_bsp);
        for (const std::uint16_t polygon : source.portal_polygons) {
            if (polygon >= source.mesh.polygons.size() || shape.outlines.contains(polygon)) {
                continue; // A room that needs a missing one reports it.
            }
            for (const std::uint16_t vertex : source.mesh.polygons[polygon].vertices) {
                shape.outlines[polygon].push_back(source.mesh.vertices[vertex].position);
            }
            lap_over(mesh, shape.outlines[polygon]);
        }
        shape.mesh = std::make_shared<Mesh>(std::move(mesh));
    }
    return environment;
}

Room make_room(Assets& assets, CellId id, const dat::EnvCell& record) {
    Room room{.id = id,
              .frame = record.frame,
              .seen_outside = (record.flags & dat::EnvCell::seen_outside) != 0,
              .environment = assets.environment(record.environment),
              .guard = record.restriction};
    if (!room.environment || !room.environment->shapes.contains(record.shape)) {
        throw DecodeError{fmt::format("cell {} needs shape {} of environment {}, which is missing",
                                      id, record.shape, record.environment)};
    }
    const Environment::Shape& shape = room.environment->shapes.at(record.shape);

    room.part.mesh = shape.mesh;
    for (const DataId surface : record.surfaces) {
        room.part.materials.push_back(assets.material(surface));
    }
    room.bounds = placed(shape.mesh->bounds, room.frame);
    for (const Plane& plane : shape.volume) {
        room.volume.push_back(placed_plane(plane, room.frame));
    }
    for (const dat::CellPortal& portal : record.portals) {
        add_portal(room, shape, portal);
    }
    for (const std::uint16_t number : record.visible_cells) {
        room.visible_rooms.push_back(cell_in(landblock_of(id), number));
    }
    return room;
}

} // namespace acdream::world
