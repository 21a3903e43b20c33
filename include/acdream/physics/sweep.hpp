// A sphere cast that stops at the first contact: no stepping, gravity or sliding.
#pragma once

#include "acdream/physics/space.hpp"
#include "acdream/physics/transit.hpp"

namespace acdream::physics {

/// What a solid belongs to.
struct Owner {
    enum class Kind { room, shell, terrain, static_object, object };

    Kind kind = Kind::room;
    std::uint32_t id = 0; ///< Of the cell, the model or the object.
};

/// As in "shell 0x01000102".
std::string to_string(const Owner& owner);

struct SweepHit {
    glm::vec3 normal{0};
    Owner owner;
};

struct SweepResult {
    Spot end;
    float fraction = 1; ///< Of the move.
    std::optional<SweepHit> hit;
    bool started_solid = false; ///< It overlapped something at the start, and so did not move.
    float depth_m = 0;          ///< By how much, at most.
};

/// Creatures do not stop it, and shells and terrain only where it is outdoors. So does the edge
/// of the land that is loaded.
SweepResult sweep_sphere(const Space& space, Spot from, glm::vec3 move, float radius);

/// The same, but it passes through thin things: the objects for which world::is_thin holds, other
/// than shells and doors.
SweepResult sweep_past_thin_things(const Space& space, Spot from, glm::vec3 move, float radius);

/// How far that sweep goes along a unit vector, if it is stopped. This is quicker, as it finds no
/// cell. Where the rooms of a dungeon overlap it may fall short.
std::optional<float> distance_past_thin_things(const Space& space, Spot from, glm::vec3 direction,
                                               float length_m, float radius);

/// Whether a sphere reaches into the box round what is solid of a thin thing.
bool is_in_thin_thing(const Space& space, const Spot& centre, float radius);

} // namespace acdream::physics
