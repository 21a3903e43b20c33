// Things that stand in rooms. Each has its origin on the floor, under its middle, and faces +Y.
#pragma once

#include "materials.hpp"

namespace acdream::demogen {

struct Furniture {
    DataId table;
    DataId stool;
    DataId bed;
    DataId barrel;
    DataId crate;
    DataId rug;
    DataId hearth;  ///< Its origin is at its back, which goes against a wall. It gives light.
    DataId lantern; ///< Its origin is the hook that it hangs from. It gives light.
};

Furniture add_furniture(Assets& assets, const Materials& materials);

/// Posts and two rails that run from the origin along +X.
DataId add_fence(Assets& assets, const Material& wood, float length_m);

} // namespace acdream::demogen
