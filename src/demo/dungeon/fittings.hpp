// What stands in the barrow. Each has its origin on the floor.
#pragma once

#include "demo/draft.hpp"
#include "demo/dungeon/layout.hpp"

namespace acdream::demogen::barrow {

inline constexpr float junction_height_m = 4.8F;

/// A passage's cross-section, along X and up, anticlockwise.
inline constexpr std::array<glm::vec2, 6> vault{
    {{-1.9F, 0}, {1.9F, 0}, {1.9F, 2.9F}, {0.9F, 4.2F}, {-0.9F, 4.2F}, {-1.9F, 2.9F}}};

/// One level's look.
struct Fittings {
    Material walls;
    DataId rib;    ///< An arch round a passage that runs along Y.
    DataId pillar; ///< As tall as a hall.
    DataId tomb;
    DataId rubble;  ///< It does not collide.
    DataId growth;  ///< Toadstools or crystals, which give light.
    DataId torch;   ///< Against a wall behind it. It gives light.
    DataId brazier; ///< It gives light.
    DataId banner;  ///< Against a wall behind it.
    DataId cobweb;  ///< High across a passage's corner.
};

std::array<Fittings, level_count> add_fittings(Draft& draft);

} // namespace acdream::demogen::barrow
