#include "solids.hpp"

#include <algorithm>

namespace acdream::physics {
namespace {

/// Thinner parts than this are squashed flat, and have no normals to collide with.
constexpr float least_part_scale = 0.001F;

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

/// One gathering of solids.
class Gatherer {
public:
    explicit Gatherer(const SolidQuery& query) : query_{query} {}

    void add_room(const world::TouchedRoom& touched) {
        const world::Room& room = *touched.room;
        const Owner owner{Owner::Kind::room, room.id.value};
        add_part(room.part, {room.frame.origin + touched.corner, room.frame.rotation}, 1, owner);
        for (const world::Portal& portal : room.portals) {
            if (portal.is_blocked) {
                solids_.push_back({world::placed(portal.face, {touched.corner}), owner});
            }
        }
        add_statics(*touched.block, room.statics);
    }

    void add_outdoor_statics(const world::Landblock& block) {
        const glm::vec3 centre = query_.reach.centre - offset(query_.block, block.id);
        if (block.outdoor_bounds.distance(centre) <= query_.reach.radius) {
            add_statics(block, block.outdoor_statics);
        }
    }

    void add_statics(const world::Landblock& block, std::span<const std::size_t> indices) {
        const glm::vec3 corner = offset(query_.block, block.id);
        const Sphere reach{query_.reach.centre - corner, query_.reach.radius};
        for (const std::size_t index : indices) {
            const world::StaticObject& object = block.statics[index];
            if (!overlap(object.bounds, reach) ||
                std::find(added_.begin(), added_.end(), &object) != added_.end()) {
                continue;
            }
            added_.push_back(&object);
            const auto kind = object.is_shell ? Owner::Kind::shell : Owner::Kind::static_object;
            add_model(*object.model, object.model->rest_pose,
                      {object.frame.origin + corner, object.frame.rotation}, object.scale,
                      {kind, object.model_id.value});
        }
    }

    void add_obstacle(const Obstacle& obstacle) {
        const Ignored& ignored = query_.ignored;
        if (obstacle.id == ignored.self || (ignored.players && obstacle.is_player) ||
            (ignored.creatures && obstacle.is_creature)) {
            return;
        }
        const glm::vec3 corner = offset(query_.block, landblock_of(obstacle.position.cell));
        if (overlap({obstacle.bounds.centre + corner, obstacle.bounds.radius}, query_.reach)) {
            const Frame& frame = obstacle.position.frame;
            add_model(*obstacle.model, obstacle.pose, {frame.origin + corner, frame.rotation},
                      obstacle.scale, {Owner::Kind::object, obstacle.id.value});
        }
    }

    std::vector<Solid> finish() && { return std::move(solids_); }

private:
    /// A model collides by its parts' BSPs if it has any, else by its cylinders, else its spheres.
    void add_model(const world::Model& model, std::span<const Frame> pose, const Frame& frame,
                   float scale, Owner owner) {
        if (model.collides_by_parts) {
            for (std::size_t i = 0; i < model.parts.size(); ++i) {
                add_part(model.parts[i], world::part_frame(frame, scale, pose[i]), scale, owner);
            }
        } else if (!model.cylinders.empty()) {
            for (const dat::Cylinder& cylinder : model.cylinders) {
                const dat::Cylinder placed{to_parent(frame, cylinder.base * scale),
                                           cylinder.radius * scale, cylinder.height * scale};
                solids_.push_back({placed, owner});
            }
        } else {
            for (const Sphere& sphere : model.spheres) {
                solids_.push_back({world::placed(sphere, frame, scale), owner});
            }
        }
    }

    void add_part(const world::Part& part, const Frame& frame, float object_scale, Owner owner) {
        const glm::vec3 scale = part.scale * object_scale;
        const float least_scale = std::min({scale.x, scale.y, scale.z});
        if (least_scale < least_part_scale) {
            return;
        }
        const Sphere reach{to_local(frame, query_.reach.centre) / scale,
                           query_.reach.radius / least_scale};
        thread_local std::vector<const world::Face*>
            faces; // Kept, so that a query allocates nothing.
        faces.clear();
        part.mesh->collision.find_touching(reach, faces);
        for (const world::Face* face : faces) {
            solids_.push_back({world::placed(*face, frame, scale), owner});
        }
    }

    const SolidQuery& query_;
    std::vector<Solid> solids_;
    std::vector<const world::StaticObject*> added_; ///< A static can be listed in several cells.
};

void add_terrain_of(const world::Landblock& block, const SolidQuery& query,
                    std::vector<Solid>& solids) {
    const glm::vec3 corner = offset(query.block, block.id);
    const Sphere reach{query.reach.centre - corner, query.reach.radius};
    if (block.terrain.bounds().distance(reach.centre) > reach.radius + epsilon_m) {
        return;
    }
    const world::GridPoint first = world::grid_cell_at(reach.centre - reach.radius);
    const world::GridPoint last = world::grid_cell_at(reach.centre + reach.radius);
    for (int x = first.x; x <= last.x; ++x) {
        for (int y = first.y; y <= last.y; ++y) {
            for (const world::Face& face : block.terrain.faces({x, y})) {
                if (world::touches(face, reach)) {
                    const Owner owner{Owner::Kind::terrain, dat::landblock_id(block.id).value};
                    solids.push_back({world::placed(face, {corner}), owner});
                }
            }
        }
    }
}

} // namespace

glm::vec3 closest_point(const Solid& solid, glm::vec3 point) {
    return std::visit([point](const auto& shape) { return closest_point(shape, point); },
                      solid.shape);
}

std::vector<Solid> gather_solids(const Space& space, const world::Contact& cells,
                                 const SolidQuery& query) {
    Gatherer gatherer{query};
    for (const world::TouchedRoom& room : cells.rooms) {
        gatherer.add_room(room);
    }
    if (cells.outdoors) {
        // Buildings and statics can overhang their landblock.
        for (const world::Landblock* block : space.world.around(query.block)) {
            if (block != nullptr) {
                gatherer.add_outdoor_statics(*block);
            }
        }
    }
    if (space.index != nullptr && is_finite(query.reach.centre) &&
        query.reach.radius < landblock_size_m) {
        thread_local std::vector<std::size_t> near; // Kept, so that a query allocates nothing.
        space.index->find_near(query.block, query.reach, near);
        for (const std::size_t index : near) {
            gatherer.add_obstacle(space.obstacles[index]);
        }
    } else {
        for (const Obstacle& obstacle : space.obstacles) {
            gatherer.add_obstacle(obstacle);
        }
    }
    return std::move(gatherer).finish();
}

void add_terrain(const world::World& world, const SolidQuery& query, std::vector<Solid>& solids) {
    for (const world::Landblock* block : world.around(query.block)) {
        if (block != nullptr) {
            add_terrain_of(*block, query, solids);
        }
    }
}

} // namespace acdream::physics
