// What grows and lies about outdoors, and the scenes by which clients and servers scatter it.
#pragma once

#include "demo/island/trees.hpp"

#include "acdream/dat/region.hpp"

namespace acdream::demogen {

struct Scenery {
    Trees trees;
    DataId boulder;

    // Patches of tufts, about three metres across. They do not collide.
    DataId grass;
    DataId poppies;
    DataId daisies;
    DataId lupins;
};

Scenery add_scenery(Assets& assets, const Materials& materials);

/// One scene type for each Growth, in its order.
std::vector<dat::SceneType> add_scenes(Assets& assets, const Scenery& scenery);

} // namespace acdream::demogen
