#include "solids.hpp"

#include <algorithm>

namespace acdream::physics {
namespace {

/// Thinner parts than this are squashed flat, and have no normals to collide with.
constexpr float min_part_scale = 0.001F;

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

world::Box box_of(const SolidQuery& query) {
    return query.path ? world::box_round(*query.path) : world::box_round(query.reach);
}

/// Collects the solids for one query.
class Gatherer {
public:
    explicit Gatherer(const SolidQuery& query) : query_{query}, box_{box_of(query)} {
        constexpr std::size_t usual_count = 16;
        solids_.reserve(usual_count);
    }

    void add_room(const world::TouchedRoom& touched) {
        const world::Room& room = *touched.room;
        const Owner owner{Owner::Kind::room, room.id.value};
        add_part(room.part, {room.frame.origin + touched.corner, room.frame.rotation}, 1, owner);
        for (const world::Portal& portal : room.portals) {
            if (portal.is_blocked) {
                solids_.push_back({world::placed(portal.face, {touched.corner}), owner});
            }
        }
        for (const std::size_t index : room.statics) {
            const world::StaticObject& object = touched.block->statics[index];
            if (is_near({object.bounds.centre + touched.corner, object.bounds.radius})) {
                add_static(object, touched.corner);
            }
        }
    }

    void add_outdoor_statics(const world::Landblock& block) {
        const glm::vec3 corner = offset(query_.block, block.id);
        const world::Box box = box_.moved(-corner);
        if (!overlap(block.outdoor_bounds, box)) {
            return;
        }
        for (const std::uint32_t index : block.solid_outdoor_statics.find(box)) {
            add_static(block.statics[index], corner);
        }
    }

    void add_obstacle(const Obstacle& obstacle) {
        const Ignored& ignored = query_.ignored;
        if (obstacle.id == ignored.self || (ignored.players && obstacle.is_player) ||
            (ignored.creatures && obstacle.is_creature)) {
            return;
        }
        const glm::vec3 corner = offset(query_.block, landblock_of(obstacle.position.cell));
        if (is_near({obstacle.bounds.centre + corner, obstacle.bounds.radius})) {
            const Frame& frame = obstacle.position.frame;
            add_model(*obstacle.model, obstacle.pose, {frame.origin + corner, frame.rotation},
                      obstacle.scale, {Owner::Kind::object, obstacle.id.value});
        }
    }

    Solids finish() && { return std::move(solids_); }

private:
    [[nodiscard]] bool is_near(const Sphere& bounds) const {
        const world::Box box{bounds.centre - bounds.radius, bounds.centre + bounds.radius};
        return overlap(box, box_) && overlap(bounds, query_.reach);
    }

    void add_static(const world::StaticObject& object, glm::vec3 corner) {
        if (!object.model->is_solid() ||
            std::find(added_.begin(), added_.end(), &object) != added_.end()) {
            return;
        }
        added_.push_back(&object);
        const auto kind = object.is_shell ? Owner::Kind::shell : Owner::Kind::static_object;
        add_model(*object.model, object.model->rest_pose,
                  {object.frame.origin + corner, object.frame.rotation}, object.scale,
                  {kind, object.model_id.value});
    }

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
        const float min_scale = std::min({scale.x, scale.y, scale.z});
        if (min_scale < min_part_scale || part.mesh->collision.faces().empty()) {
            return;
        }
        const auto local = [&](glm::vec3 point) {
            return to_local(frame, point) / scale;
        };
        const std::optional<Capsule>& path = query_.path;
        const world::FaceTree& tree = part.mesh->collision;
        const PooledVector<const world::Face*> faces =
            path
                ? tree.find_near({local(path->start), local(path->end), path->radius / min_scale})
                : tree.find_touching({local(query_.reach.centre), query_.reach.radius / min_scale});
        for (const world::Face* face : faces) {
            solids_.push_back({world::placed(*face, frame, scale), owner});
        }
    }

    const SolidQuery& query_;
    world::Box box_;
    Solids solids_;
    PooledVector<const world::StaticObject*> added_; ///< A static can be listed in several cells.
};

void add_terrain_of(const world::Landblock& block, const SolidQuery& query, const world::Box& box,
                    Solids& solids) {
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

Solids gather_solids(const Space& space, const world::Contact& cells, const SolidQuery& query) {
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
        for (const std::size_t index : space.index->find_near(query.block, query.reach)) {
            gatherer.add_obstacle(space.obstacles[index]);
        }
    } else {
        for (const Obstacle& obstacle : space.obstacles) {
            gatherer.add_obstacle(obstacle);
        }
    }
    return std::move(gatherer).finish();
}

void add_terrain(const world::World& world, const SolidQuery& query, Solids& solids) {
    const world::Box reach = box_of(query);
    for (const world::Landblock* block : world.around(query.block)) {
        if (block == nullptr) {
            continue;
        }
        const world::Box box = reach.moved(offset(block->id, query.block));
        if (overlap(block->terrain.bounds(), box)) {
            add_terrain_of(*block, query, box, solids);
        }
    }
}

} // namespace acdream::physics
