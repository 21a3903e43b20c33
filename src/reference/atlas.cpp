#include "atlas.hpp"

#include "acdream/core/position.hpp"

#include <glm/ext/quaternion_double.hpp>

#include <algorithm>

namespace acdream::reference {
namespace {

/// Detail levels that are only coarser count as their finest.
bool may_vanish_or_turn(const dat::Library& library, const dat::GfxObj& mesh) {
    if (!mesh.detail_levels) {
        return false;
    }
    const auto record = library.find<dat::DetailLevels>(*mesh.detail_levels);
    return !record || std::ranges::any_of(record->levels, [](const dat::DetailLevel& level) {
        return !level.model || level.mode > 1 || level.max_distance_m <= 0;
    });
}

glm::dvec3 moved_into(const Frame& frame, glm::dvec3 point) {
    return glm::dvec3{frame.origin} + glm::dquat{frame.rotation} * point;
}

Polygon polygon_of(const dat::Mesh& mesh, const dat::Polygon& source, const Frame& frame) {
    Polygon polygon;
    for (const std::uint16_t vertex : source.vertices) {
        polygon.corners.push_back(moved_into(frame, mesh.vertices[vertex].position));
    }
    return polygon;
}

Polygon turned_over(Polygon polygon) {
    std::ranges::reverse(polygon.corners);
    return polygon;
}

glm::dvec3 scale_of(const Model& model, std::size_t part) {
    return part < model.setup.scales.size() ? glm::dvec3{model.setup.scales[part]} : glm::dvec3{1};
}

Extent extent_of(const Object& object) {
    Extent whole;
    const auto include_box = [&](glm::dvec3 low, glm::dvec3 high, const Frame& part,
                                 glm::dvec3 scale) {
        for (int corner = 0; corner < 8 && low.x <= high.x; ++corner) {
            const glm::dvec3 point =
                glm::mix(low, high, glm::dvec3{corner & 1, corner >> 1 & 1, corner >> 2});
            whole.include(
                moved_into(object.frame, moved_into(part, point * scale) * double{object.scale}));
        }
    };
    for (std::size_t i = 0; i < object.pose.size(); ++i) {
        for (const Polygons* polygons :
             {&object.model->parts[i]->opaque, &object.model->parts[i]->solid}) {
            include_box(polygons->extent().low, polygons->extent().high, object.pose[i],
                        scale_of(*object.model, i));
        }
    }
    for (const dat::Cylinder& post : object.model->setup.cylinders) {
        include_box(post.base - glm::vec3{post.radius, post.radius, 0},
                    post.base + glm::vec3{post.radius, post.radius, post.height}, {},
                    glm::dvec3{1});
    }
    for (const Sphere& ball : object.model->setup.spheres) {
        include_box(ball.centre - ball.radius, ball.centre + ball.radius, {}, glm::dvec3{1});
    }
    return whole;
}

} // namespace

Ray Object::within_part(std::size_t part, Ray ray) const {
    const auto enter = [&ray](const Frame& space, glm::dvec3 stretch) {
        const glm::dquat back = glm::conjugate(glm::dquat{space.rotation});
        ray.origin = back * (ray.origin - glm::dvec3{space.origin}) / stretch;
        ray.direction = back * ray.direction / stretch;
    };
    enter(frame, glm::dvec3{scale});
    enter(pose[part], scale_of(*model, part));
    return ray;
}

bool Atlas::hides(DataId id, bool is_structure) {
    const auto [entry, is_new] = surfaces_.try_emplace(id);
    if (is_new) {
        entry->second = assets_.library().find<dat::Surface>(id).value_or(dat::Surface{});
    }
    const dat::Surface& surface = entry->second;
    const bool is_plain =
        (surface.flags & ~(dat::Surface::solid_colour | dat::Surface::image)) == 0;
    return is_plain && surface.translucency == 0 && (surface.is_textured() || !is_structure);
}

Mesh Atlas::read_mesh(const dat::Mesh& mesh, std::span<const DataId> surfaces, const Frame& frame,
                      bool is_structure) {
    Mesh made;
    const auto add_side = [&](Polygon polygon, std::int16_t surface) {
        if (surface >= 0 && surface < std::ssize(surfaces) &&
            hides(surfaces[surface], is_structure)) {
            polygon.surface = surfaces[surface];
            made.opaque.add(std::move(polygon));
        }
    };
    for (const dat::Polygon& source : mesh.polygons) {
        const Polygon front = polygon_of(mesh, source, frame);
        add_side(front, source.front_surface);
        if (source.sides != dat::Sides::front) {
            add_side(turned_over(front),
                     source.sides == dat::Sides::both ? source.front_surface : source.back_surface);
        }
    }
    for (const dat::Polygon& source : mesh.physics_polygons) {
        made.solid.add(polygon_of(mesh, source, frame));
    }
    return made;
}

const Model& Atlas::model(DataId id, bool is_shell) {
    const auto [entry, is_new] = models_.try_emplace({id, is_shell});
    Model& made = entry->second;
    if (!is_new) {
        return made;
    }
    const dat::Library& library = assets_.library();
    made.setup = library.find<dat::Setup>(id).value_or(dat::Setup{.parts = {id}});
    for (const DataId part : made.setup.parts) {
        const auto [mesh, is_new_mesh] = meshes_.try_emplace({part, is_shell});
        if (const auto record = is_new_mesh ? library.find<dat::GfxObj>(part) : std::nullopt) {
            mesh->second = read_mesh(record->mesh, record->surfaces, {}, is_shell);
            mesh->second.may_vanish_or_turn = may_vanish_or_turn(library, *record);
        }
        made.parts.push_back(&mesh->second);
        made.has_solid_parts |= !mesh->second.solid.empty();
    }
    return made;
}

Object Atlas::place(DataId id, const Frame& frame, float scale, std::span<const Frame> pose,
                    bool is_shell) {
    Object object{.id = id,
                  .model = &model(id, is_shell),
                  .frame = frame,
                  .scale = scale,
                  .pose = {pose.begin(), pose.end()},
                  .is_shell = is_shell};
    for (const std::uint32_t placement : {dat::resting_placement, dat::default_placement}) {
        const dat::Pose* given = dat::lookup(object.model->setup.placements, placement);
        if (given != nullptr && object.pose.empty()) {
            object.pose = given->parts;
        }
    }
    object.pose.resize(object.model->parts.size());
    object.extent = extent_of(object);
    return object;
}

void Atlas::add_room(Block& block, CellId cell) {
    const dat::Library& library = assets_.library();
    const auto record = library.find<dat::EnvCell>(dat::env_cell_id(cell)).value();
    if (!environments_.contains(record.environment)) {
        environments_[record.environment] =
            library.find<dat::Environment>(record.environment).value();
    }
    const dat::Mesh& mesh =
        dat::lookup(environments_.at(record.environment).shapes, record.shape)->mesh;
    Room& room = block.rooms[cell];
    room.mesh = read_mesh(mesh, record.surfaces, record.frame, true);

    glm::dvec3 middle{0};
    for (const dat::Vertex& vertex : mesh.vertices) {
        middle +=
            moved_into(record.frame, vertex.position) / static_cast<double>(mesh.vertices.size());
    }
    for (const dat::Polygon& source : mesh.polygons) {
        room.all.add(polygon_of(mesh, source, record.frame));
        room.all.add(turned_over(polygon_of(mesh, source, record.frame)));
    }
    for (const dat::CellPortal& portal : record.portals) {
        Polygon polygon = polygon_of(mesh, mesh.polygons.at(portal.polygon), record.frame);
        polygon.leads_to =
            portal.leads_outside() ? CellId{} : cell_in(landblock_of(cell), portal.other_cell);
        room.exits.add_facing(polygon, middle);
        if (portal.leads_outside()) {
            polygon.leads_to = cell;
            block.entrances.add_facing(polygon, 2.0 * polygon.corners.front() - middle);
        }
    }
    block.extent.include(room.all.extent());
}

const Block& Atlas::block(LandblockId id) {
    const auto [entry, is_new] = blocks_.try_emplace(id);
    Block& made = entry->second;
    const std::shared_ptr<const world::Landblock> loaded = is_new ? assets_.landblock(id) : nullptr;
    if (!loaded) {
        return made;
    }
    for (int cell = 0; cell < land_cells_per_side * land_cells_per_side; ++cell) {
        for (const auto& [a, b, c] :
             loaded->terrain.triangles({cell / land_cells_per_side, cell % land_cells_per_side})) {
            made.terrain.add({{loaded->terrain.vertex(a), loaded->terrain.vertex(b),
                               loaded->terrain.vertex(c)}});
        }
    }
    made.extent = made.terrain.extent();
    for (const std::optional<world::Room>& room : loaded->rooms) {
        if (room) {
            add_room(made, room->id);
        }
    }
    for (const world::StaticObject& placing : loaded->statics) {
        Object object = place(placing.model_id, placing.frame, placing.scale, {}, placing.is_shell);
        const Model& shape = *object.model;
        object.room = placing.room;
        object.is_thin = !placing.is_shell && world::is_thin(*placing.model, placing.scale);
        made.extent.include(object.extent);
        if (shape.has_solid_parts || !shape.setup.cylinders.empty() ||
            !shape.setup.spheres.empty()) {
            made.solid_objects.push_back(object);
        }
        if (!shape.setup.default_animation && !shape.setup.default_script &&
            std::ranges::none_of(shape.parts, &Mesh::may_vanish_or_turn)) {
            made.drawn_objects.push_back(std::move(object));
        }
    }
    return made;
}

const Room* Atlas::room(CellId cell) {
    const std::map<CellId, Room>& rooms = block(landblock_of(cell)).rooms;
    const auto found = rooms.find(cell);
    return found != rooms.end() ? &found->second : nullptr;
}

void Atlas::trim() {
    constexpr std::size_t max_blocks = 200;
    if (blocks_.size() > max_blocks) {
        blocks_.clear();
    }
}

} // namespace acdream::reference
