// The barrow's plan, as square tiles on three levels. Each tile becomes one cell.
#pragma once

#include <glm/ext/vector_float3.hpp>
#include <glm/ext/vector_int2.hpp>

#include <array>
#include <vector>

namespace acdream::demogen::barrow {

inline constexpr int level_count = 3;
inline constexpr float tile_m = 5;
inline constexpr float level_m = 9; ///< From floor to floor. A fall this far does no harm.
inline constexpr float hall_height_m = 7;
inline constexpr float ramp_drop_m = level_m / 3; ///< Across one tile, southwards.

struct Tile {
    enum class Kind {
        passage,  ///< Straight, and vaulted.
        ramp,     ///< A passage that goes down to the south.
        junction, ///< Where passages turn or meet.
        hall,     ///< One of the nine of a hall.
        shaft,    ///< Between a pit and the hall below it.
    };

    Kind kind = Kind::junction;
    int level = 0;
    glm::ivec2 square{
        0};            ///< East and south. Like retail's dungeons, it lies south of its landblock.
    float floor_z = 0; ///< At its middle.
    bool runs_east = false;    ///< Of a passage.
    glm::ivec2 within_hall{0}; ///< From the hall's middle tile.
    char hall_use = 0;         ///< Its hall's letter in the map.

    [[nodiscard]] glm::vec3 centre() const;
};

/// Two tiles that open into each other. The second is east of, south of, or under the first.
using Link = std::array<std::size_t, 2>;

struct Layout {
    std::vector<Tile> tiles;
    std::vector<Link> links;
};

/// The letters of the halls.
namespace hall_use {
inline constexpr char entrance = 'E';
inline constexpr char plain = 'H';
inline constexpr char pit = 'O';
inline constexpr char under_pit = 'U';
inline constexpr char tomb = 'T';
} // namespace hall_use

Layout make_layout();

} // namespace acdream::demogen::barrow
