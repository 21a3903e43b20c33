// Puts parts, figures and particles into a scene.
#pragma once

#include "acdream/game/figure.hpp"
#include "acdream/scene/scene.hpp"

namespace acdream::scene {

/// Whether the eye is in a room that belongs to no building.
bool is_in_dungeon(const Scene& scene);

/// Adds the detail level that suits `instance.distance_m`, turned to the eye if it asks for that.
void add_part(Scene& scene, const Instance& instance);

/// A figure as it is drawn in one frame.
struct Showing {
    Position position;
    PooledVector<Frame> pose;
    float scale = 1;
    double effects_time = 0;
    float opacity = 1;
    const world::Room* room = nullptr; ///< Null outdoors.
};

/// With the figure's pose, spin and scale at that fraction between its last two ticks.
Showing showing_of(const game::Figure& figure, const Position& position, float tick_fraction);

void add_parts(Scene& scene, const game::Figure& figure, const Showing& showing,
               visibility::Layers layers);

/// Particles belong to their owner's cell, however far they drift.
void add_particles(Scene& scene, const game::Figure& figure, const Showing& showing);

} // namespace acdream::scene
