// One landblock as it is loaded: terrain, buildings, rooms and static objects. It is immutable,
// and all its coordinates are measured from its south-west corner.
#pragma once

#include "acdream/world/model.hpp"
#include "acdream/world/terrain.hpp"

#include <algorithm>
#include <limits>
#include <map>

namespace acdream::world {

/// An opening in a room.
struct Portal {
    CellId other;            ///< None if it leads outdoors.
    Face face;               ///< Its front is towards the room that owns it.
    Sphere bounds;           ///< Round the face.
    bool is_solid = false;   ///< A window: seen through, but not passed.
    bool is_blocked = false; ///< The room behind it could not be read, so it counts as a wall.

    // As its record has them, for diagnostics.
    std::uint16_t polygon = 0;
    bool is_owner_on_positive_side = false;

    /// The side of the other room's volume that faces this way. What is well behind it cannot touch
    /// that room, which then need not be fetched.
    Plane threshold{glm::vec3{0}, 0};

    [[nodiscard]] bool leads_outside() const { return !other; }
};

/// The shapes that rooms share, by their number.
struct Environment {
    struct Shape {
        std::shared_ptr<const Mesh> mesh;
        std::vector<Plane> volume;
        std::map<std::uint16_t, std::vector<glm::vec3>> outlines; ///< By drawing polygon.
    };

    std::map<std::uint32_t, Shape> shapes;
};

/// An indoor cell.
struct Room {
    CellId id;
    Frame frame; ///< Places `part`.
    Part part;
    Sphere bounds;
    std::vector<Plane> volume; ///< The room is what lies in front of them all.
    std::vector<Portal> portals;
    std::vector<CellId> visible_rooms;
    bool seen_outside = false;        ///< It is part of a building, not of a dungeon.
    std::vector<std::size_t> statics; ///< Those of the landblock that reach into it.
    std::vector<Light> lights;        ///< Those that reach it, strongest first.
    std::shared_ptr<const Environment> environment;

    /// Those of `statics` that collide, with their bounds at hand.
    std::vector<std::pair<Sphere, std::size_t>> solid_statics;

    ObjectId guard; ///< The house whose barrier is round it, if any.

    /// How far inside the room a point is; negative outside.
    [[nodiscard]] float depth(glm::vec3 point) const {
        float nearest = std::numeric_limits<float>::max();
        for (const Plane& plane : volume) {
            nearest = std::min(nearest, plane.distance(point));
        }
        return nearest;
    }
};

/// A way into a building from outdoors: an exit of one of its rooms.
struct Entrance {
    CellId room;
    std::size_t portal = 0;
};

struct StaticObject {
    DataId model_id;
    std::shared_ptr<const Model> model;
    Frame frame;
    float scale = 1;
    Sphere bounds;
    CellId room;             ///< The room that owns it; none for an outdoor one.
    bool is_shell = false;   ///< The outside of a building.
    bool is_scenery = false; ///< The region scattered it. It is in no room's list.
};

struct Landblock : std::enable_shared_from_this<Landblock> {
    LandblockId id;
    Terrain terrain;
    std::array<glm::vec3, dat::terrain_vertex_count> terrain_normals{}; ///< For smooth shading.
    std::vector<std::optional<Room>> rooms; ///< From first_indoor_cell; none if it is damaged.
    std::vector<Entrance> entrances;
    BoxTree entrance_tree; ///< From release 0.1. Its numbers are indices of those.
    std::vector<StaticObject> statics;
    std::vector<std::size_t> outdoor_statics; ///< Those that are, or reach, outdoors.
    Box outdoor_bounds;                       ///< Round those.
    BoxTree solid_outdoor_statics; ///< Those of them that collide, by index in `statics`.
    bool has_all_rooms = true;     ///< Or else those that only a teleport reaches are left out.
    BoxTree doorway_tree;          ///< As `entrance_tree`, but without the windows.
    std::vector<std::pair<CellId, ObjectId>> land_guards; ///< Land cells that houses guard.

    /// The house whose barrier is round one of its cells, indoors or out. Most have none.
    [[nodiscard]] ObjectId guard_of(CellId cell) const;

    /// One of its own rooms, or null.
    [[nodiscard]] const Room* room(CellId cell) const;
};

} // namespace acdream::world
