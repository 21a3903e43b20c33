// Where the parts of the demo world go. Points are measured from the corner of the home landblock,
// and may be far outside it.
#pragma once

#include "acdream/core/position.hpp"

namespace acdream::demogen {

inline constexpr LandblockId home_block{0x7F, 0x7F};

// The village stands on level ground between these corners, where no scenery is scattered.
inline constexpr glm::vec2 village_south_west{48, 24};
inline constexpr glm::vec2 village_north_east{240, 168};
inline constexpr float village_height_m = 20;

/// Where the high street, which runs east and west, crosses the road from the gate to the shore.
inline constexpr glm::vec2 crossroads{168, 72};

/// The portal to the dungeon, at the north end of that road. It has 12 m to itself all round.
inline constexpr glm::vec2 village_start{168, 70};
inline constexpr glm::vec2 dungeon_gate{168, 144};

// What players share on a real server. Each of the first two has a land cell to itself.
inline constexpr glm::vec2 house_for_sale_site{60, 110};
inline constexpr glm::vec2 chess_board_site{132, 108};

/// Its cells name it as their guard. A fixed object's id is 0x7, its landblock, and three digits.
inline constexpr ObjectId house_for_sale_id{0x77F7F800};

// Each of these is on a terrain vertex.
inline constexpr glm::vec2 hilltop{96, 264};
inline constexpr glm::vec2 windmill_site{48, 240};
inline constexpr glm::vec2 lighthouse_site{432, -144};
inline constexpr glm::vec2 beach{168, -120};

/// At the map's far corner, where floats are at their coarsest.
inline constexpr LandblockId dungeon_block{0xFD, 0xFD};

/// A point of the village's level ground.
inline glm::vec3 in_village(glm::vec2 point) {
    return {point, village_height_m};
}

/// Upright, at a point and a height.
inline Position outdoors_at(glm::vec3 point, float heading_deg) {
    return position_in(land_cell_at(home_block, point).value(), home_block,
                       {point, rotation_from_heading(heading_deg)});
}

} // namespace acdream::demogen
