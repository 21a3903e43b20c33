#include "acdream/scene/builder.hpp"

#include "acdream/world/contact.hpp"

#include <algorithm>

namespace acdream::scene {
namespace {

// The white light that goes with the player.
constexpr float player_light_height_m = 2;
constexpr float player_light_intensity = 2.25F;
constexpr float player_light_range_m = 15;

camera::Subject subject_of(const game::Figure& player, const Position& drawn) {
    const Frame& frame = drawn.frame;
    return {.centre = {drawn.cell, frame.origin + player.body.shape.foot.centre},
            .feet = frame.origin,
            .facing = frame.rotation * local_forward,
            .velocity = offset(player.previous.position, player.current.position) / game::tick_s,
            .ground_normal = player.body.ground_normal};
}

/// The layers in which any cell that a sphere touches shows it.
visibility::Layers layers_showing(const Scene& scene, const world::World& world, CellId cell,
                                  const Sphere& bounds, glm::vec3 corner) {
    const visibility::Projection projection{viewpoint_of(scene.eye)};
    const Sphere from_eye{bounds.centre + corner, bounds.radius};
    visibility::Layers layers;
    if (!projection.may_show(from_eye, visibility::whole_screen().bounds)) {
        return layers;
    }
    const auto add = [&](const visibility::Sightings& sightings) {
        if (projection.may_show(from_eye, sightings.bounds)) {
            layers |= sightings.layers;
        }
    };

    const world::Contact touched =
        world::cells_touched(world.around(landblock_of(cell)), cell, {&bounds, 1});
    if (touched.outdoors) {
        add(scene.visibility.outdoors);
    }
    for (const world::TouchedRoom& room : touched.rooms) {
        const auto seen = scene.visibility.rooms.find(room.room->id);
        if (seen != scene.visibility.rooms.end()) {
            add(seen->second.sightings);
        }
    }
    return layers;
}

void add_figure(Scene& scene, const world::World& world, const game::Figure& figure,
                float tick_fraction, float opacity) {
    const Position drawn = drawn_position(world, figure, tick_fraction);
    std::vector<Frame> pose = figure.current.pose;
    for (std::size_t i = 0; i < pose.size(); ++i) {
        pose[i] = blend(figure.previous.pose[i], pose[i], tick_fraction);
    }
    const glm::vec3 corner =
        offset(landblock_of(scene.eye.arm_end.cell), landblock_of(drawn.cell)) - scene.eye.position;
    const Sphere bounds =
        world::placed(world::bounds_in_pose(*figure.model, pose), drawn.frame, figure.scale);
    const visibility::Layers layers = layers_showing(scene, world, drawn.cell, bounds, corner);
    if (layers.none() || opacity <= 0) {
        return;
    }

    const Frame frame{drawn.frame.origin + corner, drawn.frame.rotation};
    for (std::size_t i = 0; i < pose.size(); ++i) {
        scene.instances.push_back({.part = &figure.model->parts[i],
                                   .frame = world::part_frame(frame, figure.scale, pose[i]),
                                   .scale = figure.scale,
                                   .opacity = opacity,
                                   .layers = layers,
                                   .lit_by = world.room(drawn.cell),
                                   .lights_origin = corner});
    }
}

} // namespace

Position drawn_position(const world::World& world, const game::Figure& figure,
                        float tick_fraction) {
    const Position& from = figure.previous.position;
    const Position& to = figure.current.position;
    if (from == to) {
        return to;
    }
    Position drawn =
        physics::moved(world, figure.body.shape, from, offset(from, to) * tick_fraction);
    drawn.frame.rotation = blend(from.frame, to.frame, tick_fraction).rotation;
    return drawn;
}

std::optional<Scene> Builder::build(const game::Game& game, const world::World& world,
                                    const Moment& moment) {
    const game::Figure* player = game.player();
    if (player == nullptr ||
        world.landblock(landblock_of(player->previous.position.cell)) == nullptr) {
        return std::nullopt;
    }
    const Position drawn = drawn_position(world, *player, moment.tick_fraction);
    const camera::Eye eye = camera_.update({world, game.obstacles()}, subject_of(*player, drawn),
                                           moment.boom, moment.aspect, moment.seconds);

    Scene scene = build_world_scene(world, eye, settings_);
    const glm::vec3 feet = origin_in(landblock_of(eye.arm_end.cell), drawn) - eye.position;
    scene.player_light = {.position = feet + world_up * player_light_height_m,
                          .intensity = player_light_intensity,
                          .range_m = player_light_range_m};

    for (const auto& [id, object] : game.objects().all()) {
        const float translucency = object.description.physics.translucency.value_or(0);
        const float opacity = std::clamp(1 - translucency, 0.0F, 1.0F);
        if (id == game.player_id()) {
            add_figure(scene, world, *player, moment.tick_fraction,
                       opacity * (1 - eye.player_fade));
        } else if (object.is_visible()) {
            add_figure(scene, world, *object.figure, moment.tick_fraction, opacity);
        }
    }
    return scene;
}

} // namespace acdream::scene
