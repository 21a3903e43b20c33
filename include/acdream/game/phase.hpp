// How far the player is with arriving somewhere.
#pragma once

namespace acdream::game {

enum class Phase {
    awaiting_destination, ///< Entering, or a teleport has begun.
    loading,              ///< The destination's cells are on their way.
    playing,
    stranded, ///< The destination is not in the DAT files. The player can do all but move and see.
};

constexpr bool is_arriving(Phase phase) {
    return phase == Phase::awaiting_destination || phase == Phase::loading;
}

} // namespace acdream::game
