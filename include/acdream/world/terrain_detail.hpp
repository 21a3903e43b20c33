// Terrain with fewer triangles, for drawing from afar.
#pragma once

#include "acdream/world/terrain.hpp"

namespace acdream::world {

/// Level 0 is the true ground. Each next one has cells twice as wide.
inline constexpr int terrain_level_count = 4;

struct TerrainLevel {
    std::vector<std::array<GridPoint, 3>> triangles; ///< Anticlockwise from above.
    float error_m = 0; ///< The most that it is off the true ground at any vertex.
};

/// Every level keeps all the vertices on the landblock's border, so neighbours meet without a crack
/// whatever level each is drawn at.
TerrainLevel terrain_level(const Terrain& terrain, int level);

} // namespace acdream::world
