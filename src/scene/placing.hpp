// Puts parts, figures and particles into a scene.
#pragma once

#include "acdream/game/figure.hpp"
#include "acdream/scene/scene.hpp"

namespace acdream::scene {

/// Whether the eye is in a room that belongs to no building.
bool is_in_dungeon(const Scene& scene);

/// The ambient light of rooms that belong to no building.
inline constexpr glm::vec3 dungeon_ambient{0.2F};

// How a static object, and one of the server's that is no creature or door, may fade.
Occluder occluder_of(const world::Landblock& block, std::size_t index);
Occluder occluder_of(ObjectId id, const world::Model& model, float scale);

/// Adds the detail level that suits `instance.distance_m`, turned to the eye if it asks for that.
void add_part(Scene& scene, const Instance& instance);

/// Adds an object at rest. `shared` has what its parts have in common.
void add_static_parts(Scene& scene, const world::StaticObject& object, glm::vec3 corner,
                      Instance shared);

/// A figure as it is drawn in one frame.
struct Showing {
    Position position;
    PooledVector<Frame> pose;
    float scale = 1;
    double effects_time = 0;
    float opacity = 1;
    const world::Room* room = nullptr;      ///< Null outdoors.
    std::optional<std::uint32_t> light_mix; ///< As an Instance's, with `lit_by`.
    const world::Room* lit_by = nullptr;
    Occluder occluder;

    void stand_in(const world::Room* own_room) { room = lit_by = own_room; }
};

/// With the figure's pose, spin and scale at that fraction between its last two ticks.
Showing showing_of(const game::Figure& figure, const Position& position, float tick_fraction);

void add_parts(Scene& scene, const game::Figure& figure, const Showing& showing,
               visibility::Layers layers);

/// Particles belong to their owner's cell, however far they drift.
void add_particles(Scene& scene, const game::Figure& figure, const Showing& showing);

} // namespace acdream::scene
