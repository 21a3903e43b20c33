// The game of chess that the player is in. The server walks the pieces about on a board in the
// world.
#pragma once

#include "game/chess/board.hpp"
#include "game/features.hpp"

namespace acdream::game {

struct ChessGame {
    ChessSide side = ChessSide::white; ///< The player's.
    bool has_begun = false;
    ChessBoard board;
    std::vector<ChessMove> allowed;   ///< Empty unless it is the player's turn.
    std::optional<ChessMove> pending; ///< The player's, while its piece walks.
    bool has_offered_draw = false;
    bool is_draw_offered = false; ///< By the opponent.

    /// A sentence on whose turn it is.
    [[nodiscard]] std::string_view status() const;
};

struct Chess {
    std::optional<ChessGame> game;
};

} // namespace acdream::game
