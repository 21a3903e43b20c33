#include "acdream/demogen/kit/rooms.hpp"

#include "acdream/demogen/kit/cutting.hpp"

#include <algorithm>

namespace acdream::demogen {
namespace {

constexpr float light_grid_m = 1.25F;

/// How far a room is solid behind its walls. It must be less than any wall is thick, or it would
/// reach into the next room, where a body can be while it touches this one.
constexpr float wall_depth_m = 0.15F;

/// An interior whose cells have been given their numbers.
struct Layout {
    const Interior& interior;
    std::uint16_t first_cell;

    [[nodiscard]] std::uint16_t cell_of(std::size_t room) const {
        return room == outdoors ? dat::outside_cell : static_cast<std::uint16_t>(first_cell + room);
    }

    /// The openings of a room, or of the outdoors, in the order of its portals.
    [[nodiscard]] std::vector<const Opening*> openings_of(std::size_t room) const {
        std::vector<const Opening*> found;
        for (const Opening& opening : interior.openings) {
            if (opening.room == room || opening.other_room == room) {
                found.push_back(&opening);
            }
        }
        return found;
    }

    [[nodiscard]] std::int16_t portal_index(std::size_t room, const Opening* opening) const {
        const std::vector<const Opening*> openings = openings_of(room);
        return static_cast<std::int16_t>(std::ranges::find(openings, opening) - openings.begin());
    }

    /// Like many of retail's, each list of visible cells names the whole interior.
    [[nodiscard]] std::vector<std::uint16_t> cells_seen_from(std::size_t viewer) const {
        std::vector<std::uint16_t> cells;
        for (std::size_t room = 0; room < interior.rooms.size(); ++room) {
            if (room != viewer) {
                cells.push_back(cell_of(room));
            }
        }
        return cells;
    }

    /// Both sides share the opening's winding, so only a flag tells them apart.
    [[nodiscard]] std::uint16_t portal_flags(std::size_t owner, const Opening& opening) const {
        const glm::vec3 inside = centre_of(interior.rooms.at(opening.room).walls.points());
        const bool room_is_positive = plane_of(opening.outline).value().distance(inside) > 0;
        std::uint16_t flags = dat::portal_flags::exact_match;
        if (room_is_positive == (owner == opening.room)) {
            flags |= dat::portal_flags::owner_on_positive_side;
        }
        if (owner != outdoors && opening.other_room == outdoors) {
            flags |= dat::portal_flags::leads_outside;
        }
        return flags;
    }
};

/// Appends an invisible face for each opening, and says which is which.
std::vector<dat::BspPortal> add_portal_faces(Assets& assets, Shape& shape,
                                             const std::vector<const Opening*>& openings) {
    std::vector<dat::BspPortal> portals;
    for (const Opening* opening : openings) {
        portals.push_back({static_cast<std::uint16_t>(shape.faces.size()),
                           static_cast<std::uint16_t>(portals.size())});
        shape.faces.push_back(flat_face(assets.invisible(), opening->outline));
    }
    return portals;
}

Shape drawn_walls(const Room& room, const std::vector<const Opening*>& openings) {
    Shape walls = gridded(room.walls, light_grid_m);
    for (const Opening* opening : openings) {
        // Slicing the whole room leaves no corner in the middle of an edge, where it could crack.
        for (const Plane& edge : edge_planes(opening->outline)) {
            walls = sliced(walls, edge);
        }
        walls = cut_out(walls, opening->outline);
    }
    return walls;
}

Collision wall_collision(const Room& room, const std::vector<const Opening*>& openings) {
    Shape walls = room.walls;
    for (const Opening* opening : openings) {
        const Plane plane = plane_of(opening->outline).value();
        if (std::ranges::none_of(room.walls.faces, [&](const Face& face) {
                return lies_in(face.outline(), plane);
            })) {
            throw std::invalid_argument{"an opening is not in a wall of its room"};
        }
        if (!opening->is_solid) {
            walls = cut_out(walls, opening->outline);
        }
    }
    Collision collision;
    collision.add_walls(walls, wall_depth_m);
    return collision;
}

struct BuiltRoom {
    dat::CellShape shape;
    dat::EnvCell cell;
};

BuiltRoom build_room(Assets& assets, const Layout& layout, std::size_t index, const Frame& frame) {
    const Room& room = layout.interior.rooms[index];
    const std::vector<const Opening*> openings = layout.openings_of(index);
    Shape drawn = drawn_walls(room, openings);
    const std::vector<dat::BspPortal> portals = add_portal_faces(assets, drawn, openings);
    dat::GfxObj model = make_model(drawn, wall_collision(room, openings), portals);

    dat::CellShape shape{.mesh = std::move(model.mesh), .cell_bsp = cell_bsp(room.walls)};
    dat::EnvCell cell{.flags = (room.seen_outside ? dat::EnvCell::seen_outside : 0) |
                               (room.statics.empty() ? 0 : dat::EnvCell::has_statics),
                      .surfaces = model.surfaces,
                      .shape = static_cast<std::uint16_t>(index),
                      .frame = frame,
                      .visible_cells = layout.cells_seen_from(index)};
    for (const dat::BspPortal& portal : portals) {
        const Opening* opening = openings[portal.portal_index];
        const std::size_t other = opening->room == index ? opening->other_room : opening->room;
        shape.portal_polygons.push_back(portal.polygon);
        cell.portals.push_back(
            {layout.portal_flags(index, *opening), portal.polygon, layout.cell_of(other)});
        if (other != outdoors) {
            cell.portals.back().other_portal = layout.portal_index(other, opening);
        }
    }
    for (const dat::StaticObject& object : room.statics) {
        cell.statics.push_back({object.model, combine(frame, object.frame)});
    }
    return {std::move(shape), std::move(cell)};
}

} // namespace

std::size_t Interior::add(Room room) {
    rooms.push_back(std::move(room));
    return rooms.size() - 1;
}

void Site::add_static(DataId model, const Frame& frame) {
    info_.statics.push_back({model, frame});
}

std::vector<CellId> Site::add_interior(Assets& assets, const Interior& interior,
                                       const Frame& frame) {
    const Layout layout{interior, static_cast<std::uint16_t>(first_indoor_cell + info_.cell_count)};
    dat::Environment environment;
    std::vector<dat::EnvCell> cells;
    for (std::size_t room = 0; room < interior.rooms.size(); ++room) {
        BuiltRoom built = build_room(assets, layout, room, frame);
        environment.shapes.push_back({built.cell.shape, std::move(built.shape)});
        cells.push_back(std::move(built.cell));
    }

    const DataId environment_id = assets.add(environment);
    std::vector<CellId> ids;
    for (dat::EnvCell& cell : cells) {
        cell.environment = environment_id;
        ids.push_back(cell_in(block_, layout.cell_of(ids.size())));
        assets.add(dat::env_cell_id(ids.back()), cell);
        ++info_.cell_count;
    }
    return ids;
}

std::vector<CellId> Site::add_building(Assets& assets, const Shell& shell, const Interior& interior,
                                       const Frame& frame) {
    std::vector<CellId> cells = add_interior(assets, interior, frame);
    const Layout layout{interior, cells.empty() ? first_indoor_cell : cell_number(cells.front())};
    const std::vector<const Opening*> entrances = layout.openings_of(outdoors);
    Shape drawn = shell.shape;
    const std::vector<dat::BspPortal> portals = add_portal_faces(assets, drawn, entrances);
    const dat::GfxObj model = make_model(drawn, shell.collision, portals);

    const auto leaf_count =
        std::ranges::count(model.mesh.drawing_bsp.nodes, dat::BspTag::leaf, &dat::BspNode::tag);
    dat::Building building{assets.add(model), frame, static_cast<std::uint32_t>(leaf_count)};
    for (const Opening* opening : entrances) {
        building.portals.push_back(
            {layout.portal_flags(outdoors, *opening), layout.cell_of(opening->room),
             layout.portal_index(opening->room, opening), layout.cells_seen_from(outdoors)});
    }
    info_.buildings.push_back(building);
    return cells;
}

void Site::finish(Assets& assets, dat::Landblock terrain) const {
    if (info_.cell_count > 0 || !info_.statics.empty() || !info_.buildings.empty()) {
        terrain.has_info = 1;
        assets.add(dat::landblock_info_id(block_), info_);
    }
    assets.add(dat::landblock_id(block_), terrain);
}

} // namespace acdream::demogen
