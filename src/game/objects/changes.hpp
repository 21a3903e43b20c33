// Events by which Objects tells other features what the server has done to players' objects.
#pragma once

#include "acdream/protocol/movement.hpp"

namespace acdream::game {

/// Which object is the player's, for handlers that need no more than that.
struct PlayerId {
    ObjectId id;
};

/// It has been described for the first time, standing there.
struct PlayerCreated {
    Position position;
};

/// The server has ordered it somewhere. An echo of our own report is no such order.
struct PlayerRelocated {
    Position position;
    bool is_teleport = false; ///< Or else a correction.
};

/// The server has started a motion that the player's keys did not.
struct PlayerMotionOrdered {
    protocol::Motion motion;
};

/// The server has said where another player is. Between two such words, its place is a guess.
struct OtherPlayerPlaced {
    ObjectId id;
    Position position;
    bool is_teleport = false;
};

} // namespace acdream::game
