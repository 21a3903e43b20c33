// The player, the villagers and the creatures.
#pragma once

#include "demo/draft.hpp"

#include "acdream/dat/character.hpp"

namespace acdream::demogen {

/// Inhabitants for the other parts of the world to copy and place.
struct Folk {
    Inhabitant gardener;
    Inhabitant innkeeper;
    Inhabitant minstrel;
    Inhabitant chaplain;
    Inhabitant watchman;
    Inhabitant grocer;
    Inhabitant farmer;
    Inhabitant child;
    Inhabitant sheep;
    Inhabitant beetle;
    dat::Gender player_choices;
    Inhabitant pedlar;
    Inhabitant mage;
    Inhabitant bowyer;
    Inhabitant smith;
    Inhabitant witch;
    Inhabitant poacher;
    Inhabitant barber;
    std::vector<Inhabitant>
        chess_pieces; ///< White's pawn, rook, knight, bishop, queen and king, and then black's.
};

/// Adds their models and motions, and the player's.
Folk add_folk(Draft& draft);

} // namespace acdream::demogen
