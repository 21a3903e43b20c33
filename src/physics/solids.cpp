#include "solids.hpp"

#include "models_near.hpp"

#include <algorithm>

namespace acdream::physics {
namespace {

/// Thinner parts than this are squashed flat, and have no normals to collide with.
constexpr float min_part_scale = 0.001F;

/// Takes rooms and models apart for one query.
struct SolidFinder {
    const SolidQuery& query;
    SolidUser& user;

    void add_walls(const world::TouchedRoom& touched) const {
        const world::Room& room = *touched.room;
        const Owner owner{Owner::Kind::room, room.id.value};
        add_part(room.part, {room.frame.origin + touched.corner, room.frame.rotation}, 1, owner);
        for (const world::Portal& portal : room.portals) {
            if (portal.is_blocked) {
                user.use(world::placed(portal.face, {touched.corner}), owner);
            }
        }
    }

    /// A model collides by its parts' BSPs if it has any, else by its cylinders, else its spheres.
    void add_model(const PlacedModel& placed) const {
        const auto& [model, pose, frame, scale, owner, is_wall] = placed;
        if (query.ignored.thin_things && placed.is_thin()) {
            return;
        }
        if (model.collides_by_parts) {
            for (std::size_t i = 0; i < model.parts.size(); ++i) {
                add_part(model.parts[i], world::part_frame(frame, scale, pose[i]), scale, owner);
            }
        } else if (!model.cylinders.empty()) {
            for (const dat::Cylinder& cylinder : model.cylinders) {
                user.use(dat::Cylinder{to_parent(frame, cylinder.base * scale),
                                       cylinder.radius * scale, cylinder.height * scale},
                         owner);
            }
        } else {
            for (const Sphere& sphere : model.spheres) {
                user.use(world::placed(sphere, frame, scale), owner);
            }
        }
    }

    void add_part(const world::Part& part, const Frame& frame, float object_scale,
                  Owner owner) const {
        const glm::vec3 scale = part.scale * object_scale;
        const float min_scale = std::min({scale.x, scale.y, scale.z});
        const world::FaceTree& tree = part.mesh->collision;
        if (min_scale < min_part_scale || tree.faces().empty()) {
            return;
        }
        const auto local = [&](glm::vec3 point) {
            return to_local(frame, point) / scale;
        };
        const auto add = [&](const world::Face& face) {
            user.use(world::placed(face, frame, scale), owner);
        };
        if (const std::optional<Capsule>& path = query.path) {
            tree.for_each_near({local(path->start), local(path->end), path->radius / min_scale},
                               add);
            return;
        }
        for (const world::Face* face :
             tree.find_touching({local(query.reach.centre), query.reach.radius / min_scale})) {
            add(*face);
        }
    }
};

class Collector final : public SolidUser {
public:
    explicit Collector(Solids& solids) : solids_{solids} {}

    void use(const world::Face& face, Owner owner) override { solids_.push_back({face, owner}); }
    void use(const dat::Cylinder& post, Owner owner) override { solids_.push_back({post, owner}); }
    void use(const Sphere& ball, Owner owner) override { solids_.push_back({ball, owner}); }

private:
    Solids& solids_;
};

void find_terrain_of(const world::Landblock& block, const SolidQuery& query, const world::Box& box,
                     SolidUser& user) {
    const glm::vec3 corner = offset(query.block, block.id);
    const Owner owner{Owner::Kind::terrain, dat::landblock_id(block.id).value};
    const world::GridPoint first = world::grid_cell_at(box.low);
    const world::GridPoint last = world::grid_cell_at(box.high);
    for (int x = first.x; x <= last.x; ++x) {
        for (int y = first.y; y <= last.y; ++y) {
            if (block.terrain.top_of({x, y}) < box.low.z) {
                continue;
            }
            for (const world::Face& face : block.terrain.faces({x, y})) {
                if (world::touches(face, {query.reach.centre - corner, query.reach.radius})) {
                    user.use(world::placed(face, {corner}), owner);
                }
            }
        }
    }
}

} // namespace

glm::vec3 closest_point(const Sphere& sphere, glm::vec3 point) {
    const float distance = glm::distance(point, sphere.centre);
    if (distance <= sphere.radius) {
        return point;
    }
    return sphere.centre + (point - sphere.centre) * (sphere.radius / distance);
}

glm::vec3 closest_point(const dat::Cylinder& cylinder, glm::vec3 point) {
    const Sphere section{{cylinder.base.x, cylinder.base.y, point.z}, cylinder.radius};
    glm::vec3 closest = closest_point(section, point);
    closest.z = std::max(cylinder.base.z, std::min(point.z, cylinder.base.z + cylinder.height));
    return closest;
}

glm::vec3 closest_point(const Solid& solid, glm::vec3 point) {
    return std::visit([point](const auto& shape) { return closest_point(shape, point); },
                      solid.shape);
}

void find_solids(const Space& space, const world::Contact& cells, const SolidQuery& query,
                 SolidUser& user) {
    const SolidFinder finder{query, user};
    ModelSearch models{query, [&finder](const PlacedModel& model) {
                           finder.add_model(model);
                       }};
    for (const world::TouchedRoom& room : cells.rooms) {
        finder.add_walls(room);
        models.search_room(room);
    }
    if (cells.outdoors) {
        models.search_outdoors(space.world);
    }
    models.search_obstacles(space);
}

void find_terrain(const world::World& world, const SolidQuery& query, SolidUser& user) {
    const world::Box reach = box_of(query);
    const world::Landblock* own = world.landblock(query.block);
    const bool is_within_own = std::min(reach.low.x, reach.low.y) > 0 &&
                               std::max(reach.high.x, reach.high.y) < landblock_size_m;
    if (own != nullptr && is_within_own) {
        find_terrain_of(*own, query, reach, user);
        return;
    }
    for (const world::Landblock* block : world.around(query.block)) {
        if (block == nullptr) {
            continue;
        }
        const world::Box box = reach.moved(offset(block->id, query.block));
        if (overlap(block->terrain.bounds(), box)) {
            find_terrain_of(*block, query, box, user);
        }
    }
}

Solids gather_solids(const Space& space, const world::Contact& cells, const SolidQuery& query) {
    constexpr std::size_t usual_count = 16;
    Solids solids;
    solids.reserve(usual_count);
    Collector collector{solids};
    find_solids(space, cells, query, collector);
    return solids;
}

void add_terrain(const world::World& world, const SolidQuery& query, Solids& solids) {
    Collector collector{solids};
    find_terrain(world, query, collector);
}

bool is_in_thin_thing(const Space& space, const Spot& centre, float radius) {
    const SolidQuery query{landblock_of(centre.cell), {centre.point, radius}, {.creatures = true}};
    bool is_inside = false;
    const auto check = [&](const PlacedModel& placed) {
        const glm::vec3 local = to_local(placed.frame, centre.point) / placed.scale;
        is_inside |=
            placed.is_thin() && placed.model.solid_box.distance(local) * placed.scale < radius;
    };
    const world::Contact cells =
        world::cells_touched(space.world.around(query.block), centre.cell, {&query.reach, 1});
    ModelSearch models{query, check};
    for (const world::TouchedRoom& room : cells.rooms) {
        models.search_room(room);
    }
    if (cells.outdoors) {
        models.search_outdoors(space.world);
    }
    models.search_obstacles(space);
    return is_inside;
}

} // namespace acdream::physics
