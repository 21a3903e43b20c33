// The player, the villagers and the creatures.
#pragma once

#include "draft.hpp"

namespace acdream::demogen {

/// Kinds of inhabitant for the other parts of the world to copy, name and place.
struct Folk {
    std::vector<Inhabitant> villagers; ///< Each in another outfit.
    Inhabitant meadow_creature;
    Inhabitant dungeon_creature;
};

/// Adds their models and motions, and the player's.
Folk add_folk(Draft& draft);

} // namespace acdream::demogen
