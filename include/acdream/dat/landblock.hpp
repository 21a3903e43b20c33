// The outdoors, one 192 m square at a time: its terrain, and what stands on it.
#pragma once

#include "acdream/dat/cell.hpp"

#include <array>

namespace acdream::dat {

inline constexpr std::size_t terrain_vertices_per_side = 9;
inline constexpr std::size_t terrain_vertex_count = 81;

/// The index of the vertex that is so many land cells east and north of the block's corner.
constexpr std::size_t terrain_index(std::size_t east, std::size_t north) {
    return east * terrain_vertices_per_side + north;
}

/// What covers the ground at a vertex.
struct Terrain {
    std::uint16_t bits = 0;

    [[nodiscard]] constexpr unsigned road() const { return bits & 3U; }
    /// An index into Region::terrain_types.
    [[nodiscard]] constexpr unsigned type() const { return bits >> 2 & 31U; }
    /// An index into that type's scene_types.
    [[nodiscard]] constexpr unsigned scenery() const { return bits >> 11; }
};

constexpr Terrain make_terrain(unsigned type, unsigned road = 0, unsigned scenery = 0) {
    return {static_cast<std::uint16_t>(road | type << 2 | scenery << 11)};
}

struct Landblock {
    static constexpr RecordType type{"LandBlock", FileKind::cell, 0xFFFF, 0xFFFF};

    std::uint32_t has_info = 0; ///< Not zero if the block has a LandblockInfo.
    std::array<Terrain, terrain_vertex_count> terrain{};
    std::array<std::uint8_t, terrain_vertex_count>
        heights{}; ///< Indices into LandRules::heights_m.
};

/// A way from the outdoors into a building. Its polygon is named by a BspPortal of the shell.
struct BuildingPortal {
    std::uint16_t flags = 0; ///< See portal_flags. The owner is the outdoors.
    std::uint16_t other_cell = 0;
    std::int16_t other_portal = -1;
    std::vector<std::uint16_t> visible_cells;
};

struct Building {
    DataId model; ///< The shell.
    Frame frame;
    std::uint32_t leaf_count = 0;
    std::vector<BuildingPortal> portals;
};

struct LandblockInfo {
    static constexpr RecordType type{"LandBlockInfo", FileKind::cell, 0xFFFE, 0xFFFE};

    std::uint32_t cell_count = 0; ///< Its EnvCells are numbered from first_indoor_cell.
    std::vector<StaticObject> statics;
    std::vector<Building> buildings;
    std::optional<HashTable<CellId, ObjectId>> restrictions; ///< Who guards which land cell.
};

constexpr DataId landblock_id(LandblockId block) {
    return {cell_in(block, 0xFFFF).value};
}

constexpr DataId landblock_info_id(LandblockId block) {
    return {cell_in(block, 0xFFFE).value};
}

} // namespace acdream::dat
