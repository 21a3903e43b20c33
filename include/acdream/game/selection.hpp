// What the player has picked out.
#pragma once

#include "acdream/core/ids.hpp"

#include <optional>

namespace acdream::game {

struct Selection {
    ObjectId object;
    std::optional<float> health; ///< A creature's, from 0 to 1, once the server has said.
};

} // namespace acdream::game
