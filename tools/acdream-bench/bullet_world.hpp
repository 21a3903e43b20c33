// The baseline of the camera's benchmarks.
#pragma once

#include "acdream/camera/settings.hpp"
#include "acdream/world/landblock.hpp"

#include <btBulletCollisionCommon.h>

namespace acdream::bench {

inline constexpr float arm_radius_m = camera::Settings{}.arm_radius_m;

inline btVector3 to_bullet(glm::vec3 point) {
    return {point.x, point.y, point.z};
}

/// One landblock's collision faces, in one BVH.
class BulletWorld {
public:
    explicit BulletWorld(const world::Landblock& block) {
        for (const std::optional<world::Room>& room : block.rooms) {
            add(room.value().part, room->frame, 1);
        }
        for (const world::StaticObject& object : block.statics) {
            for (std::size_t part = 0;
                 object.model->collides_by_parts && part < object.model->parts.size(); ++part) {
                add(object.model->parts[part],
                    world::part_frame(object.frame, object.scale, object.model->rest_pose[part]),
                    object.scale);
            }
        }
        for (int cell = 0;
             cell < land_cells_per_side * land_cells_per_side && !block.outdoor_statics.empty();
             ++cell) {
            for (const world::Face& face :
                 block.terrain.faces({cell / land_cells_per_side, cell % land_cells_per_side})) {
                add(face);
            }
        }
        shape_.emplace(&triangles_, true);
        object_.setCollisionShape(&*shape_);
        world_.addCollisionObject(&object_);
    }

    [[nodiscard]] float sweep(glm::vec3 from, glm::vec3 move) const {
        const btTransform start{btQuaternion::getIdentity(), to_bullet(from)};
        const btTransform end{btQuaternion::getIdentity(), to_bullet(from + move)};
        btCollisionWorld::ClosestConvexResultCallback result{start.getOrigin(), end.getOrigin()};
        world_.convexSweepTest(&ball_, start, end, result);
        return result.m_closestHitFraction;
    }

private:
    void add(const world::Face& face) {
        const std::span<const glm::vec3> corners = face.corners();
        for (std::size_t corner = 2; corner < corners.size(); ++corner) {
            triangles_.addTriangle(to_bullet(corners[0]), to_bullet(corners[corner - 1]),
                                   to_bullet(corners[corner]));
        }
    }

    void add(const world::Part& part, const Frame& frame, float scale) {
        for (const world::Face& face : part.mesh->collision.faces()) {
            add(world::placed(face, frame, part.scale * scale));
        }
    }

    btSphereShape ball_{arm_radius_m};
    btTriangleMesh triangles_;
    std::optional<btBvhTriangleMeshShape> shape_;
    btCollisionObject object_;
    btDefaultCollisionConfiguration configuration_;
    btCollisionDispatcher dispatcher_{&configuration_};
    btDbvtBroadphase broadphase_;
    btCollisionWorld world_{&dispatcher_, &broadphase_, &configuration_};
};

} // namespace acdream::bench
