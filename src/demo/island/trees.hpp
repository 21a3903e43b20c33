// Trees and bushes. Their origins go on the ground, and they reach below it for the sake of slopes.
#pragma once

#include "demo/materials.hpp"

namespace acdream::demogen {

struct Trees {
    DataId oak;
    DataId beech;
    DataId maple;  ///< In autumn colours.
    DataId cherry; ///< Small, and in blossom.
    DataId pine;
    DataId bush; ///< It does not collide.
};

Trees add_trees(Assets& assets, const Materials& materials);

} // namespace acdream::demogen
