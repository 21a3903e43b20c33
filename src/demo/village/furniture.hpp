// Things that stand in rooms. Each has its origin on the floor, under its middle, and faces +Y.
#pragma once

#include "demo/draft.hpp"

namespace acdream::demogen {

struct Furniture {
    DataId table;
    DataId stool;
    DataId bench;
    DataId pew;
    DataId bed;
    DataId barrel;
    DataId crate;
    DataId sacks;
    DataId hay;
    DataId rug;
    DataId counter;

    // The origin of each of these is at its back, which goes against a wall.
    DataId dresser;
    DataId keg;
    DataId hearth; ///< It gives light.
    DataId altar;  ///< So does this.

    // The origin of each of these is the hook that it hangs from. They give light.
    DataId lantern;
    DataId chandelier;
};

Furniture add_furniture(Draft& draft);

/// A box round the Z axis.
Shape block(const Material& material, glm::vec2 half_size, float bottom_m, float top_m);
Collision solid_block(glm::vec2 half_size, float height_m);
Shape four_posts(const Material& material, glm::vec2 spread, float height_m, float thickness_m);

/// Posts and two rails that run from the origin along +X.
DataId add_fence(Assets& assets, const Material& wood, float length_m);

} // namespace acdream::demogen
