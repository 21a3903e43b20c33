// The part of a scene that never moves: terrain, shells, rooms and static objects.
#include "acdream/scene/builder.hpp"

#include <algorithm>

namespace acdream::scene {
namespace {

constexpr glm::vec3 dungeon_ambient{0.2F};
constexpr float fog_starts_at_share = 0.2F;

class WorldScene {
public:
    WorldScene(const world::World& world, Scene& scene)
        : world_{world}, scene_{scene}, projection_{viewpoint_of(scene.eye)} {}

    void add_rooms() {
        for (const auto& [id, seen] : scene_.visibility.rooms) {
            const glm::vec3 corner = corner_of(*seen.block);
            const Frame& frame = seen.room->frame;
            scene_.instances.push_back({.part = &seen.room->part,
                                        .frame = {frame.origin + corner, frame.rotation},
                                        .is_structure = true,
                                        .layers = seen.sightings.layers,
                                        .lit_by = seen.room,
                                        .lights_origin = corner});
            note_statics(*seen.block, seen.room->statics, seen.sightings);
        }
    }

    void add_outdoors() {
        const visibility::Sightings& outdoors = scene_.visibility.outdoors;
        for (const auto& [id, block] : world_.landblocks()) {
            if (!block) {
                continue;
            }
            const Sphere land = block->terrain.bounds();
            if (projection_.may_show({land.centre + corner_of(*block), land.radius},
                                     outdoors.bounds)) {
                scene_.terrain.push_back({block.get(), corner_of(*block)});
            }
            note_statics(*block, block->outdoor_statics, outdoors);
        }
    }

    /// Adds each static that has been noted, once, however many cells it was seen in.
    void add_statics() {
        for (const auto& [key, layers] : seen_statics_) {
            const world::Landblock& block = *world_.landblock(key.first);
            const world::StaticObject& object = block.statics[key.second];
            const glm::vec3 corner = corner_of(block);
            const Frame frame{object.frame.origin + corner, object.frame.rotation};
            for (std::size_t i = 0; i < object.model->parts.size(); ++i) {
                scene_.instances.push_back({.part = &object.model->parts[i],
                                            .frame = combine(frame, object.model->rest_pose[i]),
                                            .is_structure = object.is_shell,
                                            .layers = layers,
                                            .lit_by = block.room(object.room),
                                            .lights_origin = corner});
            }
        }
    }

private:
    [[nodiscard]] glm::vec3 corner_of(const world::Landblock& block) const {
        return offset(landblock_of(scene_.eye.arm_end.cell), block.id) - scene_.eye.position;
    }

    void note_statics(const world::Landblock& block, std::span<const std::size_t> indices,
                      const visibility::Sightings& sightings) {
        const glm::vec3 corner = corner_of(block);
        for (const std::size_t index : indices) {
            const Sphere& bounds = block.statics[index].bounds;
            if (projection_.may_show({bounds.centre + corner, bounds.radius}, sightings.bounds)) {
                seen_statics_[{block.id, index}] |= sightings.layers;
            }
        }
    }

    const world::World& world_;
    Scene& scene_;
    visibility::Projection projection_;
    std::map<std::pair<LandblockId, std::size_t>, visibility::Layers> seen_statics_;
};

} // namespace

visibility::Viewpoint viewpoint_of(const camera::Eye& eye) {
    return {.cell = eye.arm_end.cell,
            .eye = eye.position,
            .in_cell = eye.arm_end.point,
            .forward = eye.forward,
            .up = eye.up,
            .fov_y_rad = eye.lens.fov_y_rad,
            .aspect = eye.lens.aspect};
}

Scene build_world_scene(const world::World& world, const camera::Eye& eye,
                        const Settings& settings) {
    Scene scene{.eye = eye,
                .visibility = settings.culls_by_portals
                                  ? visibility::walk_portals(world, viewpoint_of(eye))
                                  : visibility::see_everything(world)};
    scene.daylight.fog_start_m = settings.view_distance_m * fog_starts_at_share;
    scene.daylight.fog_end_m = settings.view_distance_m;
    const world::Room* own_room = world.room(eye.arm_end.cell);
    const bool is_in_dungeon = own_room != nullptr && !own_room->seen_outside;
    scene.indoor_ambient = is_in_dungeon ? dungeon_ambient : scene.daylight.ambient;

    WorldScene parts{world, scene};
    parts.add_rooms();
    if (scene.visibility.outdoors.layers.any()) {
        parts.add_outdoors();
    }
    parts.add_statics();
    return scene;
}

} // namespace acdream::scene
