// Mazes of 10 m cells, and huts made of one such cell.
#pragma once

#include "stand_in/stock.hpp"

namespace acdream::stand_in {

inline constexpr int maze_cell_count = 4213;

/// A cell's shape for each set of sides that are open. Bits 0 to 3 are north, east, south and west.
struct CellKit {
    DataId environment;
    std::array<std::vector<DataId>, 16> surfaces;
    std::array<std::vector<std::uint16_t>, 16> portal_polygons;
};

CellKit add_cell_kit(demogen::Assets& assets, Stock& stock);

/// What dungeons are built of.
struct DungeonKit {
    CellKit cells;
    DataId torch; ///< It has a light and an emitter.
    DataId marker;
};

struct DungeonPlan {
    LandblockId block;
    int cell_count = 0;
    int static_count = 0;
    std::uint32_t seed = 0;
};

/// Adds its cells, and returns its info record.
dat::LandblockInfo add_dungeon(demogen::Assets& assets, Shelf<DataId> props, const DungeonKit& kit,
                               const DungeonPlan& plan);

/// The outside of a cell that is open to the north.
DataId add_hut_shell(demogen::Assets& assets, const demogen::Material& walls);

/// Adds the hut's cell, and the hut to the landblock's info record.
void add_hut(demogen::Assets& assets, const CellKit& kit, DataId shell, LandblockId block,
             glm::vec3 place, dat::LandblockInfo& info);

} // namespace acdream::stand_in
