#include "acdream/scene/builder.hpp"

#include "outdoor_light.hpp"
#include "shadow.hpp"

#include "acdream/scene/sky.hpp"
#include "acdream/world/contact.hpp"

#include <algorithm>

namespace acdream::scene {
namespace {

static_assert(camera::plan_tick_s == game::tick_s);

// The white light that goes with the player.
constexpr float player_light_height_m = 2;
constexpr float player_light_intensity = 2.25F;
constexpr float player_light_range_m = 15;

/// A moving light reaches 1.5 times its falloff, where a static one reaches 1.3.
constexpr float moving_light_reach = 1.5F / 1.3F;

/// The map view has fog only at the edge of the loaded land.
constexpr float map_fog_depth_m = 100;

/// Draws the cells that the frozen eye sees, without masks, from the free-flying camera.
Scene frozen_scene(const world::World& world, const camera::Eye& frozen, const Flight& flight,
                   const Settings& settings) {
    const visibility::Visibility seen = visibility::walk_portals(world, viewpoint_of(frozen));
    visibility::Visibility shown = visibility::see_everything(world);
    std::erase_if(shown.rooms,
                  [&seen](const auto& room) { return !seen.rooms.contains(room.first); });
    if (seen.outdoors.layers.none()) {
        shown.outdoors = {};
    }
    camera::Eye eye = frozen;
    eye.position += flight.shift;
    eye.forward = flight.forward();
    eye.up = up_square_to(eye.forward);
    eye.player_fade = 0;
    Scene scene = build_world_scene(world, eye, std::move(shown), settings);
    scene.frozen_eye = frozen;
    return scene;
}

float opacity_of(const game::Object& object) {
    return std::clamp(1 - object.description.physics.translucency.value_or(0), 0.0F, 1.0F);
}

bool has_foe(const game::Game& game) {
    constexpr float fights_within_m = 12;
    const game::Object* selected = game.objects().find(game.selection().object);
    return game.combat().is_in_stance() && selected != nullptr && selected->figure &&
           selected->is_creature() && selected->id() != game.player_id() &&
           game.distance_to(*selected) < fights_within_m;
}

/// The layers in which any cell that a sphere touches shows it.
visibility::Layers layers_showing(const Scene& scene, const world::World& world, CellId cell,
                                  const Sphere& bounds) {
    const visibility::Projection projection{viewpoint_of(scene.eye)};
    const Sphere from_eye{bounds.centre + scene.corner_of(landblock_of(cell)), bounds.radius};
    visibility::Layers layers;
    if (!projection.may_show(from_eye, visibility::whole_screen().bounds)) {
        return layers;
    }
    const auto add = [&](const visibility::Sightings& sightings) {
        layers |= visibility::layers_showing(projection, from_eye, sightings);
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

void add_lights(Scene& scene, const world::World& world, const game::Figure& figure,
                const Showing& showing) {
    const Position& place = showing.position;
    const LandblockId block = landblock_of(place.cell);
    for (world::Light light : figure.model->lights) {
        light.range_m *= moving_light_reach;
        const Sphere reach{to_parent(place.frame, light.position * showing.scale), light.range_m};
        light.position = reach.centre + scene.corner_of(block);
        const world::Contact reached =
            world::cells_touched(world.around(block), place.cell, {&reach, 1});
        for (const world::TouchedRoom& lit : reached.rooms) {
            if (scene.visibility.rooms.contains(lit.room->id)) {
                scene.moving_lights.push_back({lit.room, light});
            }
        }
    }
}

/// Draws the server's objects.
struct Cast {
    Scene& scene;
    const game::Game& game;
    const world::World& world;
    LightTrails& light_trails;
    float tick_fraction = 0;
    bool casts_shadows = false;

    void light(const game::Object& object, Showing& showing) const {
        const CellId cell = showing.position.cell;
        showing.stand_in(world.room(cell));
        const std::optional<LightMix> mix =
            object.figure->has_legs ? light_trails.mix_for(object.id(), cell, world) : std::nullopt;
        if (!mix) {
            return;
        }
        showing.light_mix = static_cast<std::uint32_t>(scene.light_mixes.size());
        scene.light_mixes.push_back(*mix);
        for (const LightMix::Source& source : mix->sources) {
            showing.lit_by = showing.lit_by != nullptr ? showing.lit_by : source.room;
        }
    }

    /// None if it is not to be seen.
    [[nodiscard]] std::optional<Showing> standing(const game::Object& object) const {
        const bool is_player = object.id() == game.player_id();
        if (!object.figure || (!is_player && !object.is_visible())) {
            return std::nullopt;
        }
        const Position drawn = drawn_position(world, *object.figure, tick_fraction);
        Showing showing = showing_of(*object.figure, drawn, tick_fraction);
        showing.opacity = opacity_of(object) * (is_player ? 1 - scene.eye.player_fade : 1);
        light(object, showing);
        if (!object.is_creature() && !object.has_flag(protocol::description_flag::door)) {
            showing.occluder =
                occluder_of(object.id(), *object.figure->model, object.figure->scale);
        }
        return showing;
    }

    /// It goes with its holder's hand as that is drawn, and fades with its holder.
    [[nodiscard]] std::optional<Showing> held(const game::Object& object) const {
        const std::optional<protocol::Attachment>& link = object.description.physics.parent;
        const game::Object* holder = link ? game.objects().find(link->id) : nullptr;
        const std::optional<Showing> carrier = holder != nullptr ? standing(*holder) : std::nullopt;
        const std::optional<Frame> grip =
            carrier ? game::holding_frame(*holder->figure, carrier->pose, link->location)
                    : std::nullopt;
        if (!grip || object.has_state(protocol::physics_state::no_draw)) {
            return std::nullopt;
        }
        const Position place{carrier->position.cell, combine(carrier->position.frame, *grip)};
        Showing showing = showing_of(*object.held_figure, place, tick_fraction);
        showing.opacity = opacity_of(object) * carrier->opacity;
        showing.room = carrier->room;
        showing.lit_by = carrier->lit_by;
        showing.light_mix = carrier->light_mix;
        return showing;
    }

    /// A bolt that has struck is hidden, but its burst is not.
    void add_burst(const game::Figure& figure) const {
        const Position drawn = drawn_position(world, figure, tick_fraction);
        add_particles(scene, figure, showing_of(figure, drawn, tick_fraction));
    }

    void add(const game::Object& object) const {
        if (object.figure && !object.is_visible() &&
            object.has_state(protocol::physics_state::missile)) {
            add_burst(*object.figure);
            return;
        }
        const bool is_held = !object.figure && object.held_figure;
        const std::optional<Showing> showing = is_held ? held(object) : standing(object);
        if (!showing) {
            return;
        }
        const game::Figure& figure = is_held ? *object.held_figure : *object.figure;
        const Position& place = showing->position;
        const Sphere bounds = world::placed(world::bounds_in_pose(*figure.model, showing->pose),
                                            place.frame, showing->scale);
        const visibility::Layers layers = layers_showing(scene, world, place.cell, bounds);
        add_parts(scene, figure, *showing, layers);
        add_shadow(scene, figure, *showing, layers);
        add_particles(scene, figure, *showing);
        if (casts_shadows) {
            add_shadow_caster(scene, figure, *showing);
        }
        if (figure.effects->has_lights_on().value_or(
                object.has_state(protocol::physics_state::lighting_on))) {
            add_lights(scene, world, figure, *showing);
        }
    }
};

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

camera::Subject subject_of(const game::Game& game, const world::World& world, float tick_fraction) {
    const game::Figure& player = *game.player();
    const Position drawn = drawn_position(world, player, tick_fraction);
    const Position& from = player.previous.position;
    const Position& to = player.current.position;
    const float turn_deg =
        turn_between(heading_of(from.frame.rotation), heading_of(to.frame.rotation));
    return {.centre = {drawn.cell, drawn.frame.origin + player.body.shape.foot.centre},
            .feet = drawn.frame.origin,
            .facing = drawn.frame.rotation * local_forward,
            .velocity = offset(from, to) / game::tick_s,
            .ground_normal = player.body.ground_normal,
            .turn_rad_s = to_radians(turn_deg) / game::tick_s,
            .has_foe = has_foe(game),
            .tick_fraction = tick_fraction};
}

Builder::Builder(const Settings& settings, world::Loader& loader)
    : settings_{settings}, loader_{loader}, camera_{settings.camera},
      motion_sets_{loader.assets().library()} {}

glm::vec3 Flight::forward() const {
    return rotation_from_heading(heading_deg) *
           glm::vec3{0, std::cos(down_rad), -std::sin(down_rad)};
}

void Builder::configure(const Settings& settings) {
    settings_ = settings;
    camera_.configure(settings.camera);
}

std::optional<Scene> Builder::build(const game::Game& game, const world::World& world,
                                    const Moment& moment) {
    const std::optional<camera::Eye> eye = look(game, world, moment);
    return eye ? std::optional{build_for(*eye, game, world, moment)} : std::nullopt;
}

std::optional<camera::Eye> Builder::look(const game::Game& game, const world::World& world,
                                         const Moment& moment) {
    const game::Figure* player = game.player();
    if (player == nullptr || game.phase() == game::Phase::stranded ||
        world.landblock(landblock_of(player->previous.position.cell)) == nullptr) {
        return std::nullopt;
    }
    if (!moment.flight || !last_eye_) {
        last_eye_ =
            camera_.update({world, game.obstacles()}, subject_of(game, world, moment.tick_fraction),
                           moment.boom, moment.aspect, moment.seconds);
    }
    return last_eye_;
}

Scene Builder::still_scene(const world::World& world, const camera::Eye& eye,
                           const Settings& settings, const Moment& moment) {
    if (moment.flight) {
        return frozen_scene(world, eye, *moment.flight, settings);
    }
    if (settings.camera.arm_collides || !settings.culls_by_portals) {
        return build_world_scene(world, eye, settings);
    }
    visibility::Visibility seen = visibility::walk_portals(world, viewpoint_of(eye));
    memory_.add_recent_cells(seen, world, moment.seconds);
    return build_world_scene(world, eye, std::move(seen), settings);
}

Scene Builder::build_for(const camera::Eye& eye, const game::Game& game, const world::World& world,
                         const Moment& moment) {
    const bool is_map = eye.mode == camera::Mode::map;
    Settings settings = settings_;
    settings.view_distance_m += is_map ? glm::distance(eye.position, eye.pivot) : 0;
    Scene scene = still_scene(world, eye, settings, moment);

    const Position drawn = drawn_position(world, *game.player(), moment.tick_fraction);
    const glm::vec3 feet = origin_in(landblock_of(eye.arm_end.cell), drawn) - scene.eye.position;
    scene.player_light = {.position = feet + world_up * player_light_height_m,
                          .intensity = player_light_intensity,
                          .range_m = player_light_range_m};
    add_sky(scene, loader_.assets().region(), moment.game_time_s, settings.view_distance_m);
    if (is_map) {
        scene.daylight.fog_start_m = scene.daylight.fog_end_m - map_fog_depth_m;
    }
    const bool sees_outdoors = scene.visibility.outdoors.layers.any();
    const bool casts_shadows = settings.has_sun_shadows && sees_outdoors;
    if (casts_shadows) {
        add_static_shadow_casters(scene, world);
    }
    if (settings.has_street_lights && sees_outdoors) {
        add_street_lights(scene, world);
    }
    const std::size_t still_count = scene.instances.size();
    add_ornaments(scene, moment.seconds);
    light_trails_.begin_frame(moment.seconds);
    const Cast cast{scene, game, world, light_trails_, moment.tick_fraction, casts_shadows};
    for (const auto& [id, object] : game.objects().all()) {
        cast.add(object);
    }
    add_layers_past_openings(std::span{scene.instances}.subspan(still_count), scene.visibility);
    fades_.apply(scene, settings.camera, moment.seconds);
    scene.feelers = camera_.feelers(landblock_of(eye.arm_end.cell));
    return scene;
}

} // namespace acdream::scene
