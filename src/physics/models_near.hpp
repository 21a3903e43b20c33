// Finds the solid models near a query: static objects, shells and the server's objects.
#pragma once

#include "solids.hpp"

#include <algorithm>

namespace acdream::physics {

/// A model in its place, measured from the query's landblock.
struct PlacedModel {
    const world::Model& model;
    std::span<const Frame> pose;
    Frame frame;
    float scale = 1;
    Owner owner;
    bool is_wall = false; ///< A shell or a door.

    [[nodiscard]] bool is_thin() const { return !is_wall && world::is_thin(model, scale); }
};

inline world::Box box_of(const SolidQuery& query) {
    return query.path ? world::box_round(*query.path) : world::box_round(query.reach);
}

/// Calls `use` once for each model that may be within the query's reach.
template <class Use>
class ModelSearch {
public:
    ModelSearch(const SolidQuery& query, Use use) : query_{query}, use_{use} {}

    void search_room(const world::TouchedRoom& touched) {
        const world::Box box = box_of(query_).moved(-touched.corner);
        for (const auto& [bounds, index] : touched.room->solid_statics) {
            if (is_near(bounds, box, touched.corner)) {
                add_static(touched.block->statics[index], touched.corner);
            }
        }
    }

    void search_outdoors(const world::World& world) {
        // Buildings and statics can overhang their landblock.
        const world::Box box = box_of(query_);
        for (const world::Landblock* block : world.around(query_.block)) {
            if (block != nullptr) {
                search_outdoors(*block, box);
            }
        }
    }

    void search_obstacles(const Space& space) {
        if (space.index != nullptr && is_finite(query_.reach.centre) &&
            query_.reach.radius < landblock_size_m) {
            for (const std::size_t index : space.index->find_near(query_.block, query_.reach)) {
                add_if_near(space.obstacles[index]);
            }
        } else {
            for (const Obstacle& obstacle : space.obstacles) {
                add_if_near(obstacle);
            }
        }
    }

private:
    static constexpr std::size_t usual_static_count = 8;

    /// `bounds` and `box` are measured from the landblock whose corner that is.
    [[nodiscard]] bool is_near(const Sphere& bounds, const world::Box& box,
                               glm::vec3 corner) const {
        return overlap({bounds.centre + corner, bounds.radius}, query_.reach) &&
               overlap(world::box_round(bounds), box);
    }

    void search_outdoors(const world::Landblock& block, const world::Box& reach) {
        const glm::vec3 corner = offset(query_.block, block.id);
        const world::Box box = reach.moved(-corner);
        if (!overlap(block.outdoor_bounds, box)) {
            return;
        }
        const auto add = [&](std::uint32_t index) {
            add_static(block.statics[index], corner);
        };
        if (query_.path) {
            block.solid_outdoor_statics.for_each_in(box, add);
        } else {
            // A body slides along what it meets first, so for it the order matters.
            std::ranges::for_each(block.solid_outdoor_statics.find(box), add);
        }
    }

    void add_static(const world::StaticObject& object, glm::vec3 corner) {
        if (std::ranges::find(added_, &object) != added_.end()) {
            return;
        }
        added_.reserve(usual_static_count);
        added_.push_back(&object);
        const auto kind = object.is_shell ? Owner::Kind::shell : Owner::Kind::static_object;
        use_(PlacedModel{*object.model,
                         object.model->rest_pose,
                         {object.frame.origin + corner, object.frame.rotation},
                         object.scale,
                         {kind, object.model_id.value},
                         object.is_shell});
    }

    void add_if_near(const Obstacle& obstacle) {
        const Ignored& ignored = query_.ignored;
        const bool is_opponent = (ignored.killer_flags & obstacle.killer_flags) != 0;
        if ((ignored.creatures && obstacle.is_creature) || obstacle.id == ignored.self ||
            (ignored.players && obstacle.is_player && !is_opponent)) {
            return;
        }
        const glm::vec3 corner = offset(query_.block, landblock_of(obstacle.position.cell));
        if (is_near(obstacle.bounds, box_of(query_).moved(-corner), corner)) {
            const Frame& frame = obstacle.position.frame;
            use_(PlacedModel{*obstacle.model,
                             obstacle.pose,
                             {frame.origin + corner, frame.rotation},
                             obstacle.scale,
                             {Owner::Kind::object, obstacle.id.value},
                             obstacle.is_door});
        }
    }

    const SolidQuery& query_;
    Use use_;
    PooledVector<const world::StaticObject*> added_; ///< A static can be listed in several cells.
};

} // namespace acdream::physics
