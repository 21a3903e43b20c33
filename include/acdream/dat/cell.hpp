// Interiors: an EnvCell is one room, which takes its shape from a shared Environment.
#pragma once

#include "acdream/dat/model.hpp"

#include <optional>

namespace acdream::dat {

/// The flags of a cell's or a building's portal.
namespace portal_flags {
inline constexpr std::uint16_t exact_match = 1; ///< The polygons on both sides are the same.
inline constexpr std::uint16_t owner_on_positive_side = 2; ///< Of the polygon's plane.
inline constexpr std::uint16_t leads_outside = 4;
} // namespace portal_flags

/// The other cell of a portal that leads outdoors.
inline constexpr std::uint16_t outside_cell = 0xFFFF;

struct CellShape {
    Mesh mesh; ///< A few shapes have polygons but no drawing tree.
    std::vector<std::uint16_t> portal_polygons;
    BspTree cell_bsp;
};

struct Environment {
    static constexpr RecordType type = portal_type("Environment", 0x0D);

    Table<std::uint32_t, CellShape> shapes;
};

struct CellPortal {
    std::uint16_t flags = 0;
    std::uint16_t polygon = 0;    ///< Among the shape's drawing polygons.
    std::uint16_t other_cell = 0; ///< A cell number in the same landblock.
    std::int16_t other_portal = -1;

    /// Sources disagree on which of two marks says so, so either counts.
    [[nodiscard]] bool leads_outside() const {
        return other_cell == outside_cell || (flags & portal_flags::leads_outside) != 0;
    }
};

struct EnvCell {
    static constexpr RecordType type{"EnvCell", FileKind::cell, first_indoor_cell, 0xFFFD};
    static constexpr std::uint32_t seen_outside = 1;
    static constexpr std::uint32_t has_statics = 2;
    static constexpr std::uint32_t has_restriction = 8;

    std::uint32_t flags = 0;
    std::vector<DataId> surfaces; ///< Whole ids, though the file stores only their low halves.
    DataId environment;           ///< Likewise.
    std::uint16_t shape = 0;      ///< A key of the environment's shapes.
    Frame frame;
    std::vector<CellPortal> portals;
    std::vector<std::uint16_t> visible_cells; ///< The "stab list": cell numbers.
    std::vector<StaticObject> statics;
    ObjectId restriction; ///< The object that says who may enter.
};

/// The record of an indoor cell.
constexpr DataId env_cell_id(CellId cell) {
    return {cell.value};
}

} // namespace acdream::dat
