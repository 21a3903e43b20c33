// The demo world's palette: warm, soft and a little uneven, as if painted.
#pragma once

#include "acdream/demogen/kit/assets.hpp"

namespace acdream::demogen {

struct Materials {
    Material plaster;
    Material timber;
    Material planks;
    Material painted_planks;
    Material roof_tiles;
    Material masonry;
    Material flagstones;
    Material rock;
    Material leaves;
    Material needles;
    Material cloth;
    Material iron;
    Material flame;
};

Materials add_materials(Assets& assets);

} // namespace acdream::demogen
