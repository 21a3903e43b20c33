// Places in the world. There is no global float position: at the map's far corner a float steps
// by 4 mm, so everything is measured from a landblock's south-west corner.
#pragma once

#include "acdream/core/geometry.hpp"
#include "acdream/core/ids.hpp"

#include <optional>
#include <string>
#include <string_view>

namespace acdream {

inline constexpr float landblock_size_m = 192;
inline constexpr float land_cell_size_m = 24;
inline constexpr int land_cells_per_side = 8;
inline constexpr int landblocks_per_side = 255;

/// A cell, and a frame within that cell's landblock (indoors too).
struct Position {
    CellId cell;
    Frame frame;

    bool operator==(const Position&) const = default;
};

/// Where the corner of landblock `to` lies, seen from the corner of `from`.
inline glm::vec3 offset(LandblockId from, LandblockId to) {
    return glm::vec3{to.x - from.x, to.y - from.y, 0} * landblock_size_m;
}

/// The vector from one position to another.
glm::vec3 offset(const Position& from, const Position& to);

/// The position's origin, measured from the corner of `block`.
glm::vec3 origin_in(LandblockId block, const Position& position);

/// The landblock that is so many east and north of `block`, unless that is off the map.
std::optional<LandblockId> neighbour(LandblockId block, int east, int north);

/// The land cell under a point that is measured from `block`, unless that is off the map.
std::optional<CellId> land_cell_at(LandblockId block, glm::vec3 point);

/// The position of a frame that is measured from `block` and lies in `cell`.
Position position_in(CellId cell, LandblockId block, const Frame& frame);

/// Whether the cell's id is possible, the origin is in reach of its landblock, and the rotation
/// is a rotation. Positions from a server or a user pass this before they are used.
bool is_plausible(const Position& position);

/// Reads the text of /loc: "0xA9B40019 [84 7.1 94] 1 0 0 0". The words "Your location is:", the
/// "0x", the brackets and the rotation (w x y z) are optional.
std::optional<Position> parse_location(std::string_view text);

/// As retail's map gives them: "42.1N, 33.6E". None indoors.
std::optional<std::string> map_coordinates(CellId cell);

/// Writes the text of /loc, without its leading words.
std::string format_location(const Position& position);

} // namespace acdream
