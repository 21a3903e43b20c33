#include "acdream/demogen/kit/rooms.hpp"

#include "acdream/demogen/kit/cutting.hpp"

#include <algorithm>

namespace acdream::demogen {
namespace {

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

    /// Like many of retail's, each list of visible cells names far more than can be seen.
    [[nodiscard]] std::vector<std::uint16_t> cells_seen_from(std::size_t viewer) const {
        std::vector<std::uint16_t> cells;
        for (std::size_t room = 0; room < interior.rooms.size(); ++room) {
            const float rise_m =
                viewer != outdoors ? interior.rooms[room].origin.z - interior.rooms[viewer].origin.z
                                   : 0;
            if (room != viewer && std::abs(rise_m) <= interior.sight_height_m) {
                cells.push_back(cell_of(room));
            }
        }
        return cells;
    }

    /// Both sides share the opening's winding, so only a flag tells them apart.
    [[nodiscard]] std::uint16_t portal_flags(std::size_t owner, const Opening& opening) const {
        const Room& room = interior.rooms.at(opening.room);
        const glm::vec3 inside = room.origin + centre_of(room.walls.points());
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

/// Copies of the openings, measured from `origin`.
std::vector<Opening> measured_from(glm::vec3 origin, const std::vector<const Opening*>& openings) {
    std::vector<Opening> copies;
    for (const Opening* opening : openings) {
        for (glm::vec3& corner : copies.emplace_back(*opening).outline) {
            corner -= origin;
        }
    }
    return copies;
}

/// Appends an invisible face for each opening, and says which is which.
std::vector<dat::BspPortal> add_portal_faces(Assets& assets, Shape& shape,
                                             const std::vector<Opening>& openings) {
    std::vector<dat::BspPortal> portals;
    for (const Opening& opening : openings) {
        portals.push_back({static_cast<std::uint16_t>(shape.faces.size()),
                           static_cast<std::uint16_t>(portals.size())});
        shape.faces.push_back(flat_face(assets.invisible(), opening.outline));
    }
    return portals;
}

/// Retail's meshes have T-junctions, slivers, and corners that miss each other by 0.01 mm. Cutting
/// the holes leaves the first; this adds the others, so that the client is tested on them all.
Shape untidy(Shape walls) {
    constexpr float sliver_m = 0.002F;
    constexpr float miss_m = 0.00001F;
    const float middle_z = centre_of(walls.points()).z;
    const auto is_upright = [middle_z](const Face& face) {
        return face.plane().normal.z == 0 && reaches_past(face.outline(), {world_up, -middle_z});
    };
    if (const auto wall = std::ranges::find_if(walls.faces, is_upright);
        wall != walls.faces.end()) {
        Shape pieces =
            sliced(sliced({{*wall}}, {world_up, -middle_z}), {world_up, sliver_m - middle_z});
        pieces.faces.front() = moved({{pieces.faces.front()}}, world_up * miss_m).faces.front();
        walls.faces.erase(wall);
        walls.add(pieces);
    }
    return walls;
}

Collision wall_collision(const Room& room, const std::vector<Opening>& openings) {
    Shape walls = room.walls;
    for (const Opening& opening : openings) {
        const Plane plane = plane_of(opening.outline).value();
        if (std::ranges::none_of(room.walls.faces, [&](const Face& face) {
                return lies_in(face.outline(), plane);
            })) {
            throw std::invalid_argument{"an opening is not in a wall of its room"};
        }
        if (!opening.is_solid) {
            walls = cut_out(walls, opening.outline);
        }
    }
    Collision collision;
    collision.add_walls(walls, wall_depth_m);
    return collision;
}

/// Builds each different shape of room once.
class ShapeStore {
public:
    struct Entry {
        std::uint16_t number = 0;
        std::vector<DataId> surfaces;
        std::vector<std::uint16_t> portal_polygons;
    };

    const Entry& find_or_build(Assets& assets, const Room& room,
                               const std::vector<Opening>& openings) {
        const auto [known, is_new] = entries_.try_emplace(key_of(room, openings));
        if (is_new) {
            known->second = build(assets, room, openings);
        }
        return known->second;
    }

    [[nodiscard]] const dat::Environment& environment() const { return environment_; }

private:
    /// All that the shape depends on, in millimetres.
    static std::vector<std::int64_t> key_of(const Room& room,
                                            const std::vector<Opening>& openings) {
        std::vector<std::int64_t> key;
        const auto add = [&key](std::int64_t label, const Outline& outline) {
            key.insert(key.end(), {label, std::ssize(outline)});
            for (const glm::vec3 point : outline) {
                key.insert(key.end(), {std::lround(point.x * 1000), std::lround(point.y * 1000),
                                       std::lround(point.z * 1000)});
            }
        };
        for (const Face& face : room.walls.faces) {
            add(face.surface.value, face.outline());
        }
        for (const Opening& opening : openings) {
            add(opening.is_solid ? -1 : -2, opening.outline);
        }
        return key;
    }

    Entry build(Assets& assets, const Room& room, const std::vector<Opening>& openings) {
        RoomShape made = make_room_shape(assets, room, openings);
        Entry entry{static_cast<std::uint16_t>(environment_.shapes.size()), made.surfaces,
                    made.shape.portal_polygons};
        environment_.shapes.push_back({entry.number, std::move(made.shape)});
        return entry;
    }

    std::map<std::vector<std::int64_t>, Entry> entries_;
    dat::Environment environment_;
};

dat::EnvCell make_cell(Assets& assets, ShapeStore& shapes, const Layout& layout, std::size_t index,
                       const Frame& frame) {
    const Room& room = layout.interior.rooms[index];
    const std::vector<const Opening*> openings = layout.openings_of(index);
    const ShapeStore::Entry& shape =
        shapes.find_or_build(assets, room, measured_from(room.origin, openings));
    dat::EnvCell cell{.flags = (room.seen_outside ? dat::EnvCell::seen_outside : 0) |
                               (room.statics.empty() ? 0 : dat::EnvCell::has_statics),
                      .surfaces = shape.surfaces,
                      .shape = shape.number,
                      .frame = combine(frame, {room.origin}),
                      .visible_cells = layout.cells_seen_from(index)};
    for (const Opening* opening : openings) {
        const std::size_t other = opening->room == index ? opening->other_room : opening->room;
        cell.portals.push_back({layout.portal_flags(index, *opening),
                                shape.portal_polygons[cell.portals.size()], layout.cell_of(other)});
        if (other != outdoors) {
            cell.portals.back().other_portal = layout.portal_index(other, opening);
        }
    }
    for (const dat::StaticObject& object : room.statics) {
        cell.statics.push_back({object.model, combine(frame, object.frame)});
    }
    return cell;
}

} // namespace

RoomShape make_room_shape(Assets& assets, const Room& room, const std::vector<Opening>& openings) {
    Shape drawn = room.walls;
    for (const Opening& opening : openings) {
        drawn = cut_out(drawn, opening.outline);
    }
    drawn = untidy(std::move(drawn));
    const std::vector<dat::BspPortal> portals = add_portal_faces(assets, drawn, openings);
    dat::GfxObj model = make_model(drawn, wall_collision(room, openings), portals);
    RoomShape made{{std::move(model.mesh), {}, cell_bsp(room.walls)}, model.surfaces};
    for (const dat::BspPortal& portal : portals) {
        made.shape.portal_polygons.push_back(portal.polygon);
    }
    return made;
}

Room room_in(const Shape& solid, const Material& floor, const Material& ceiling) {
    constexpr float min_slope_z = 0.5F;
    Room room{inside_out(solid)};
    for (Face& face : room.walls.faces) {
        const float normal_z = face.plane().normal.z;
        if (std::abs(normal_z) > min_slope_z) {
            face = flat_face(normal_z > 0 ? floor : ceiling, face.outline());
        }
    }
    return room;
}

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
    ShapeStore shapes;
    std::vector<dat::EnvCell> cells;
    cells.reserve(interior.rooms.size());
    for (std::size_t room = 0; room < interior.rooms.size(); ++room) {
        cells.push_back(make_cell(assets, shapes, layout, room, frame));
    }
    const DataId environment_id = assets.add(shapes.environment());

    std::vector<CellId> ids;
    for (dat::EnvCell& cell : cells) {
        cell.environment = environment_id;
        if (interior.guard) {
            cell.flags |= dat::EnvCell::has_restriction;
            cell.restriction = interior.guard;
        }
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
    const std::vector<dat::BspPortal> portals =
        add_portal_faces(assets, drawn, measured_from({}, entrances));
    const dat::GfxObj model = make_model(drawn, shell.collision, portals);

    const auto leaf_count =
        std::ranges::count(model.mesh.drawing_bsp.nodes, dat::BspTag::leaf, &dat::BspNode::tag);
    const DataId model_id = shell.distant.faces.empty()
                                ? assets.add(model)
                                : assets.add_with_distant_level(model, shell.distant);
    dat::Building building{model_id, frame, static_cast<std::uint32_t>(leaf_count)};
    for (const Opening* opening : entrances) {
        building.portals.push_back(
            {layout.portal_flags(outdoors, *opening), layout.cell_of(opening->room),
             layout.portal_index(opening->room, opening), layout.cells_seen_from(outdoors)});
    }
    info_.buildings.push_back(building);
    if (interior.guard) {
        info_.restrictions = info_.restrictions.value_or(dat::HashTable<CellId, ObjectId>{});
        info_.restrictions->entries.push_back(
            {land_cell_at(block_, frame.origin).value(), interior.guard});
    }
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
