// Everything that one frame draws, as plain data. It points into the world and the game, so it
// lasts until they next change. All positions in it are measured from the eye.
#pragma once

#include "acdream/camera/chase_camera.hpp"
#include "acdream/visibility/portal_walk.hpp"

namespace acdream::scene {

/// The light and air outdoors.
struct Daylight {
    glm::vec3 to_sun{-0.43F, -0.61F, 0.67F};
    glm::vec3 sun_colour{0.62F, 0.56F, 0.45F};
    glm::vec3 ambient{0.58F, 0.6F, 0.65F};
    glm::vec3 zenith_colour{0.29F, 0.52F, 0.86F};
    glm::vec3 fog_colour{0.76F, 0.85F, 0.93F};
    float fog_start_m = 100;
    float fog_end_m = 500;
};

/// One part of a model, or one room, in its place.
struct Instance {
    const world::Part* part = nullptr;
    Frame frame;
    float scale = 1;
    float opacity = 1;

    /// A room or a shell. These are drawn in each of their layers, and without their untextured
    /// polygons, which are portals. All else is drawn once, afterwards.
    bool is_structure = false;
    visibility::Layers layers;

    const world::Room* lit_by = nullptr; ///< Null for the sun.
    glm::vec3 lights_origin{0};          ///< The corner of that room's landblock.
};

struct TerrainPatch {
    const world::Landblock* block = nullptr;
    glm::vec3 corner{0};
};

struct Scene {
    camera::Eye eye;
    visibility::Visibility visibility;
    Daylight daylight;
    glm::vec3 indoor_ambient{0};
    world::Light player_light; ///< It fills interiors.
    std::vector<TerrainPatch> terrain;
    std::vector<Instance> instances;
};

} // namespace acdream::scene
