// Everything that one frame draws, as plain data. It points into the world and the game, so it
// lasts until they next change. All positions in it are measured from the eye.
#pragma once

#include "acdream/camera/chase_camera.hpp"
#include "acdream/visibility/portal_walk.hpp"

namespace acdream::scene {

/// The light and air outdoors. The defaults are for a region that has no sky.
struct Daylight {
    glm::vec3 to_sun{-0.43F, -0.61F, 0.67F};
    glm::vec3 sun_colour{0.62F, 0.56F, 0.45F};
    glm::vec3 land_ambient{0.58F, 0.6F, 0.65F};
    glm::vec3 ambient{0.58F, 0.6F, 0.65F};        ///< On objects.
    glm::vec3 zenith_colour{0.29F, 0.52F, 0.86F}; ///< Behind the sky's objects.
    glm::vec3 fog_colour{0.76F, 0.85F, 0.93F};
    float fog_start_m = 100;
    float fog_end_m = 500;
};

/// A static object or one of the server's, which may fade while it hides the player.
struct Occluder {
    enum class Kind : std::uint8_t {
        none,    ///< The instance is part of no such object.
        solid,   ///< It never fades.
        thin,    ///< It fades in the modern style.
        foliage, ///< It fades in both.
    };

    Kind kind = Kind::none;
    std::uint64_t key = 0; ///< The same for all its parts, from frame to frame.
};

/// The light on a figure that has lately gone from cell to cell. The shares add up to 1.
struct LightMix {
    struct Source {
        const world::Room* room = nullptr; ///< Null for the sun.
        float share = 0;
    };

    std::array<Source, 4> sources{};
};

/// One part of a model, or one room, in its place.
struct Instance {
    const world::Part* part = nullptr;
    Frame frame;
    glm::vec3 scale{1}; ///< The part's own is in it.
    float opacity = 1;
    std::optional<float> luminosity; ///< In place of its surfaces' own, as is the next.
    std::optional<float> diffuse;
    glm::vec2 uv_shift{0};

    /// What is translucent is drawn in order of this. The parts of a fading object share one.
    float distance_m = 0;

    /// A room or a shell. Their untextured polygons are portals, and are not drawn.
    bool is_structure = false;
    visibility::Layers layers; ///< Those in which it may show.

    const world::Room* lit_by = nullptr; ///< Null for the sun.

    /// An index of Scene::light_mixes, which then lights it. `lit_by` is one of the mix's rooms.
    std::optional<std::uint32_t> light_mix;
    Occluder occluder;
};

struct TerrainPatch {
    const world::Landblock* block = nullptr;
    float distance_m = 0; ///< To its nearest point.
    visibility::Layers layers;
};

/// A light that one of the server's objects gives, and a room that it reaches.
struct MovingLight {
    const world::Room* room = nullptr;
    world::Light light;
};

/// A static object that moves or gives off particles, and may be in view.
struct LivelyStatic {
    const world::Landblock* block = nullptr;
    std::size_t index = 0;
    visibility::Layers layers;
};

/// The sun's shadows are drawn this far from the eye.
inline constexpr float shadow_reach_m = 70;
inline constexpr std::size_t max_street_lights = 16;

struct Scene {
    camera::Eye eye;
    std::optional<camera::Eye> frozen_eye; ///< The one that chose the cells, if that is not `eye`.
    visibility::Visibility visibility;
    double game_time_s = 0;
    Daylight daylight;
    glm::vec3 indoor_ambient{0};
    world::Light player_light; ///< It fills interiors.
    PooledVector<MovingLight> moving_lights;
    PooledVector<TerrainPatch> terrain;
    PooledVector<Instance> instances;
    PooledVector<Instance> sky;     ///< Behind everything, the first farthest.
    PooledVector<Instance> weather; ///< Over all of the outdoors.

    /// These have no instances until the Builder adds them.
    PooledVector<LivelyStatic> lively_statics;

    /// For rooms that are part of no building, in place of `indoor_ambient`. They then have no fog.
    std::optional<glm::vec3> dungeon_ambient;
    PooledVector<LightMix> light_mixes;
    PooledVector<camera::Feeler> feelers; ///< Measured as the eye's position is.

    // These two are empty unless the Settings ask for them. They need not be in view.
    PooledVector<Instance> shadow_casters;
    PooledVector<world::Light> street_lights; ///< The nearest, dimmed by the daylight.

    /// Detail levels hold to this share of their distances, to suit a picture of fewer pixels.
    float detail_share = 1;

    /// Where a landblock's corner is.
    [[nodiscard]] glm::vec3 corner_of(LandblockId block) const {
        return offset(landblock_of(eye.arm_end.cell), block) - eye.position;
    }
};

} // namespace acdream::scene
