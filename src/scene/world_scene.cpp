// The part of a scene that never moves: terrain, shells, rooms and static objects.
#include "placing.hpp"
#include "surfaces.hpp"

#include "acdream/scene/builder.hpp"

#include <algorithm>

namespace acdream::scene {
namespace {

constexpr float fog_starts_at_share = 0.2F;

/// An object whose radius is less than this share of its distance is about two pixels wide.
constexpr float min_apparent_radius = 0.0015F;

/// Beyond this distance a static object's animation and particles stop.
constexpr float lively_within_m = 400;

/// Its particles and moving parts may be in view from this far outside its bounds.
constexpr float lively_reach_m = 15;

/// The ground is drawn a little lower than it lies.
constexpr float land_margin_m = 0.1F;

class WorldScene {
public:
    WorldScene(const world::World& world, Scene& scene)
        : world_{world}, scene_{scene}, projection_{viewpoint_of(scene.eye)} {}

    void add_rooms() {
        for (const auto& [id, seen] : scene_.visibility.rooms) {
            const glm::vec3 corner = scene_.corner_of(seen.block->id);
            const world::Room& room = *seen.room;
            scene_.instances.push_back({.part = &room.part,
                                        .frame = {room.frame.origin + corner, room.frame.rotation},
                                        .distance_m = glm::length(room.bounds.centre + corner),
                                        .is_structure = true,
                                        .layers = seen.sightings.layers,
                                        .lit_by = &room});
            note_statics(*seen.block, room.statics, seen.sightings);
        }
    }

    void add_outdoors() {
        const visibility::Sightings& outdoors = scene_.visibility.outdoors;
        const float reach_m = scene_.daylight.fog_end_m;
        for (const auto& [id, block] : world_.landblocks()) {
            if (!block) {
                continue;
            }
            const glm::vec3 corner = scene_.corner_of(id);
            const world::Box land = block->terrain.bounds();
            const visibility::Layers layers = layers_showing(land, corner, land_margin_m, outdoors);
            if (land.distance(-corner) < reach_m && layers.any()) {
                scene_.terrain.push_back({block.get(), land.distance(-corner), layers});
            }
            if (block->outdoor_bounds.distance(-corner) < reach_m &&
                layers_showing(block->outdoor_bounds, corner, lively_reach_m, outdoors).any()) {
                note_statics(*block, block->outdoor_statics, outdoors);
            }
        }
        // Near hills then hide far ones before those are shaded.
        std::ranges::sort(scene_.terrain, {}, [](const TerrainPatch& patch) {
            return std::pair{patch.distance_m, patch.block->id};
        });
    }

    /// Adds each static that has been noted, once, however many cells it was seen in.
    void add_noted_statics() {
        for (const auto& [key, layers] : noted_) {
            add_static(*world_.landblock(key.first), key.second, layers);
        }
    }

private:
    [[nodiscard]] visibility::Layers layers_showing(const world::Box& box, glm::vec3 corner,
                                                    float margin_m,
                                                    const visibility::Sightings& sightings) const {
        return visibility::layers_showing(
            projection_, {box.low + corner - margin_m, box.high + corner + margin_m}, sightings);
    }

    void note_statics(const world::Landblock& block, std::span<const std::size_t> indices,
                      const visibility::Sightings& sightings) {
        const glm::vec3 corner = scene_.corner_of(block.id);
        for (const std::size_t index : indices) {
            const world::StaticObject& object = block.statics[index];
            const Sphere bounds{object.bounds.centre + corner,
                                object.bounds.radius +
                                    (object.model->is_lively() ? lively_reach_m : 0)};
            const float distance_m = glm::length(bounds.centre);
            if (bounds.radius < distance_m * min_apparent_radius ||
                distance_m - bounds.radius > scene_.daylight.fog_end_m ||
                distance_m > object.model->drawn_within_m * object.scale) {
                continue;
            }
            const visibility::Layers layers =
                visibility::layers_showing(projection_, bounds, sightings);
            if (layers.any() && object.is_scenery) {
                add_static(block, index, layers);
            } else if (layers.any()) {
                noted_[{block.id, index}] |= layers;
            }
        }
    }

    void add_static(const world::Landblock& block, std::size_t index, visibility::Layers layers) {
        const world::StaticObject& object = block.statics[index];
        const glm::vec3 corner = scene_.corner_of(block.id);
        const float distance_m = glm::length(object.bounds.centre + corner);
        if (object.model->is_lively() && !object.is_shell && distance_m < lively_within_m) {
            scene_.lively_statics.push_back({&block, index, layers});
            return;
        }
        add_static_parts(scene_, object, corner,
                         {.distance_m = distance_m,
                          .layers = layers,
                          .lit_by = block.room(object.room),
                          .occluder = occluder_of(block, index)});
    }

    const world::World& world_;
    Scene& scene_;
    visibility::Projection projection_;
    PooledMap<std::pair<LandblockId, std::size_t>, visibility::Layers> noted_;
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

void add_layers_past_openings(std::span<Instance> instances, const visibility::Visibility& seen) {
    for (Instance& instance : instances) {
        if (instance.is_structure) {
            continue;
        }
        const Sphere bounds = PlacedPart{*instance.part, instance.frame, instance.scale}.bounds();
        for (const visibility::Opening& opening : seen.openings) {
            if (instance.layers[opening.layer] && opening.may_show_past(bounds)) {
                instance.layers.set(opening.layer + 1);
            }
        }
    }
}

Scene build_world_scene(const world::World& world, const camera::Eye& eye,
                        const Settings& settings) {
    return build_world_scene(world, eye,
                             settings.culls_by_portals
                                 ? visibility::walk_portals(world, viewpoint_of(eye))
                                 : visibility::see_everything(world),
                             settings);
}

Scene build_world_scene(const world::World& world, const camera::Eye& eye,
                        visibility::Visibility visibility, float view_distance_m) {
    return build_world_scene(world, eye, std::move(visibility),
                             Settings{.view_distance_m = view_distance_m});
}

Scene build_world_scene(const world::World& world, const camera::Eye& eye,
                        visibility::Visibility visibility, const Settings& settings) {
    Scene scene{
        .eye = eye, .visibility = std::move(visibility), .detail_share = settings.detail_share};
    scene.daylight.fog_start_m = settings.view_distance_m * fog_starts_at_share;
    scene.daylight.fog_end_m = settings.view_distance_m;
    scene.indoor_ambient = scene.daylight.ambient;
    if (is_in_dungeon(scene)) {
        scene.indoor_ambient = dungeon_ambient;
        scene.daylight.fog_colour = glm::vec3{0};
    }

    WorldScene parts{world, scene};
    parts.add_rooms();
    if (scene.visibility.outdoors.layers.any()) {
        parts.add_outdoors();
    }
    parts.add_noted_statics();
    add_layers_past_openings(scene.instances, scene.visibility);
    return scene;
}

} // namespace acdream::scene
