// Interiors and buildings: convex rooms, joined by openings that become AC's portals.
#pragma once

#include "acdream/core/position.hpp"
#include "acdream/dat/landblock.hpp"
#include "acdream/demogen/kit/assets.hpp"

#include <limits>

namespace acdream::demogen {

struct Room {
    Shape walls; ///< Closed, convex and facing inwards, floor and ceiling included.
    std::vector<dat::StaticObject> statics; ///< In the interior's space.
    bool seen_outside = true;
    glm::vec3 origin{0}; ///< What `walls` are measured from. Rooms that are alike share one shape.
};

/// The inside of a convex solid, with a floor and a ceiling of their own materials.
Room room_in(const Shape& solid, const Material& floor, const Material& ceiling);

/// In place of a room's index.
inline constexpr std::size_t outdoors = SIZE_MAX;

/// A hole that lies in a wall of both rooms. A wall's thickness takes a thin room of its own.
struct Opening {
    Outline outline;
    std::size_t room = 0;
    std::size_t other_room = outdoors;
    bool is_solid = false; ///< Like glass: only sight passes.
};

struct Interior {
    std::vector<Room> rooms;
    std::vector<Opening> openings;

    /// A room lists as visible all those whose origins are at most so far above or below its own.
    float sight_height_m = std::numeric_limits<float>::infinity();

    ObjectId guard; ///< The house whose barrier is round its rooms and its land cell, if any.

    /// Returns the room's index.
    std::size_t add(Room room);
};

/// A room's shape as an Environment holds it, and the surfaces that its polygons index.
struct RoomShape {
    dat::CellShape shape; ///< It has a portal polygon for each opening, in their order.
    std::vector<DataId> surfaces;
};

/// The openings are measured as the room's walls are.
RoomShape make_room_shape(Assets& assets, const Room& room, const std::vector<Opening>& openings);

/// What a building looks like from outside, with its openings already cut.
struct Shell {
    Shape shape;
    Collision collision;
    Shape distant; ///< If it has faces, they are drawn from 50 m on.
};

/// Collects what stands in one landblock, and numbers its cells.
class Site {
public:
    explicit Site(LandblockId block) : block_{block} {}

    void add_static(DataId model, const Frame& frame);

    /// Adds rooms with no way outdoors, such as a dungeon's. Returns each room's cell.
    std::vector<CellId> add_interior(Assets& assets, const Interior& interior, const Frame& frame);

    /// Only the land cell under `frame` collides with the shell. Returns each room's cell.
    std::vector<CellId> add_building(Assets& assets, const Shell& shell, const Interior& interior,
                                     const Frame& frame);

    /// Has the info record count fewer cells than there are, as some of retail's do. Add no more.
    void count_only(std::uint32_t cell_count) { info_.cell_count = cell_count; }

    /// Adds the landblock's own records.
    void finish(Assets& assets, dat::Landblock terrain) const;

    [[nodiscard]] LandblockId block() const { return block_; }

private:
    LandblockId block_;
    dat::LandblockInfo info_;
};

} // namespace acdream::demogen
