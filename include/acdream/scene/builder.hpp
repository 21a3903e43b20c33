// Builds a Scene from the game: interpolates it, places the camera, and walks the portals.
#pragma once

#include "acdream/game/game.hpp"
#include "acdream/scene/fades.hpp"
#include "acdream/scene/light_trails.hpp"
#include "acdream/scene/probes.hpp"
#include "acdream/visibility/memory.hpp"

namespace acdream::scene {

struct Settings {
    camera::Settings camera;
    Probes probes;
    bool culls_by_portals = true; ///< Or else every loaded cell is drawn, unmasked.
    float view_distance_m = 500;  ///< Where fog hides the edge of what is loaded.
    bool has_sun_shadows = false;
    bool has_street_lights = false;
    float detail_share = 1; ///< See Scene::detail_share.
};

/// Where the picture is taken from while visibility is frozen, measured from the frozen eye.
struct Flight {
    glm::vec3 shift{0};
    float heading_deg = 0;
    float down_rad = 0;

    [[nodiscard]] glm::vec3 forward() const;
};

/// What is needed of one frame.
struct Moment {
    float tick_fraction = 0; ///< Between the last two ticks.
    float seconds = 0;       ///< Since the last frame.
    camera::Boom boom;
    float aspect = 1;
    double game_time_s = 0;
    std::optional<Flight> flight;
};

/// Where a figure is drawn, between its last two ticks.
Position drawn_position(const world::World& world, const game::Figure& figure, float tick_fraction);

/// The player, as the camera follows it. There must be one.
camera::Subject subject_of(const game::Game& game, const world::World& world, float tick_fraction);

/// What a camera sees, in the terms of the portal walk.
visibility::Viewpoint viewpoint_of(const camera::Eye& eye);

/// What never moves, as an eye sees it, in a plain daylight.
Scene build_world_scene(const world::World& world, const camera::Eye& eye,
                        const Settings& settings);

/// The same, of those cells, whether or not the eye sees them.
Scene build_world_scene(const world::World& world, const camera::Eye& eye,
                        visibility::Visibility visibility, const Settings& settings);
Scene build_world_scene(const world::World& world, const camera::Eye& eye,
                        visibility::Visibility visibility, float view_distance_m);

/// Lets objects show in the next layer where they reach past an opening. The cells that they touch
/// do not say so if that is a window, or if they are particles. The scenes built here have had it.
void add_layers_past_openings(std::span<Instance> instances, const visibility::Visibility& seen);

class Builder {
public:
    /// The loader must outlive this.
    Builder(const Settings& settings, world::Loader& loader);

    void configure(const Settings& settings);

    /// Call it when the player has arrived somewhere, so that the camera does not fly there.
    void reseat_camera() {
        camera_.reseat();
        memory_ = {};
    }

    /// Call it too after a teleport, so that no light or fade lingers from the last place.
    void forget_last_place() {
        fades_.reseat();
        light_trails_ = {};
    }

    /// Nothing while the player is in no loaded cell, as during a far teleport or when stranded.
    std::optional<Scene> build(const game::Game& game, const world::World& world,
                               const Moment& moment);

    /// The two halves of `build`. The first moves the camera on by a frame.
    std::optional<camera::Eye> look(const game::Game& game, const world::World& world,
                                    const Moment& moment);
    Scene build_for(const camera::Eye& eye, const game::Game& game, const world::World& world,
                    const Moment& moment);

private:
    /// A lively static object. Nothing but the eye needs these, so they run only while in view.
    struct Ornament {
        game::Figure figure;
        float unseen_s = 0;
    };

    Scene still_scene(const world::World& world, const camera::Eye& eye, const Settings& settings,
                      const Moment& moment);
    void add_ornaments(Scene& scene, float seconds);
    game::Figure make_ornament(const LivelyStatic& lively, const Position& position);

    Settings settings_;
    world::Loader& loader_;
    camera::ChaseCamera camera_;
    std::optional<camera::Eye> last_eye_;
    visibility::Memory memory_; ///< Used while the arm is off.
    Fades fades_;
    LightTrails light_trails_;
    anim::MotionSets motion_sets_;
    std::map<std::pair<LandblockId, std::size_t>, Ornament> ornaments_;
};

} // namespace acdream::scene
