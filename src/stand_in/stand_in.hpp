// A generated DAT set with the sizes and counts of retail's, to measure the client at that scale.
#pragma once

#include "acdream/demogen/demo_world.hpp"

namespace acdream::stand_in {

inline constexpr LandblockId town_block{0xA9, 0xB4};
inline constexpr float town_height_m = 20;

/// The maze has 100 other dungeons within five landblocks. Its twin has none.
inline constexpr LandblockId maze_block{0x5B, 0x48};
inline constexpr LandblockId lone_maze_block{0x00, 0xD1};

enum class Extent {
    whole,  ///< 1.4 GB.
    sample, ///< The town, the mazes and what they use, with nothing to fill the counts. For tests.
};

/// The same on every call.
dat::FileImages make_files(Extent extent = Extent::whole, const demogen::Progress& progress = {});

/// At the south side of the square, looking over it. New characters start there.
Position town_square();

/// In the middle of either maze, looking along a passage.
Position maze_middle(LandblockId block = maze_block);

/// People who walk about in front of `town_square`, dressed in so many different ways.
std::vector<demogen::Inhabitant> make_players(const dat::Library& files, int count, int outfits);

} // namespace acdream::stand_in
