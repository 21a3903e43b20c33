// Things that stand in the street. Each has its origin on the ground, and faces +Y.
#pragma once

#include "demo/draft.hpp"

namespace acdream::demogen {

struct Props {
    DataId well;
    std::array<DataId, 2> stalls;
    DataId planter; ///< A round wall, 2.4 m in radius, full of earth to 0.4 m.
    DataId cart;
    DataId lamp_post;
    DataId inn_sign;
    DataId fence;       ///< 6 m along +X.
    DataId bunting;     ///< On two poles, 6 m to each side along X.
    DataId cabbages;    ///< A bed of them, 6 m by 4.
    DataId chimney_pot; ///< It smokes.
};

Props add_props(Draft& draft);

} // namespace acdream::demogen
