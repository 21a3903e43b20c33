// Messages for a game of chess. The position is never sent, so each client keeps its own.
#pragma once

#include "acdream/core/ids.hpp"

namespace acdream::protocol {

/// ACE: ChessColor.
enum class ChessSide : std::int32_t { none = -1, white = 0, black = 1 };

/// Both count from 0, and from the corner at white's left hand.
struct ChessSquare {
    std::int32_t file = 0;
    std::int32_t rank = 0;

    bool operator==(const ChessSquare&) const = default;
};

/// Client: using the board does the same.
/// ACE: GameActionChessJoin.
struct JoinChess {
    ObjectId board;
    ChessSide side = ChessSide::none;
};

/// Client: answered by ChessVerdict, once the piece has walked there.
/// ACE: GameActionChessMove.
struct ChessMove {
    ChessSquare from;
    ChessSquare to;

    bool operator==(const ChessMove&) const = default;
};

/// ACE: GameActionChessMovePass.
struct PassAtChess {};

/// ACE: GameActionChessQuit.
struct ResignAtChess {};

/// Client: the game is drawn once both have offered.
/// ACE: GameActionChessStalemate.
struct OfferDraw {
    bool is_on = true;
};

/// Server: the side that the player has, which is none if the board is taken; or the side that
/// begins, now that both are there.
/// ACE: GameEventJoinGameResponse, GameEventStartGame.
struct ChessSeat {
    bool is_start = false;
    ObjectId board;
    ChessSide side = ChessSide::none;
};

/// ACE: GameEventMoveResponse.
struct ChessVerdict {
    ObjectId board;
    std::int32_t result = 0; ///< Negative if the move is refused. ACE: ChessMoveResult.
};

/// ACE: GameEventOpponentTurn.
struct OpponentMove {
    /// ACE: ChessMoveType. It sends only `from_to`, and the others carry what their names say.
    enum class Kind : std::int32_t { to_square = 4, from_to = 5, piece = 6 };

    ObjectId board;
    ChessSide side = ChessSide::none;
    Kind kind = Kind::from_to;
    ObjectId player;
    ChessMove move;
    ObjectId piece;
};

/// ACE: GameEventOpponentStalemate.
struct DrawOffered {
    ObjectId board;
    ChessSide side = ChessSide::none;
    bool is_on = true;
};

/// Server: the winner is none after a draw, and below that if the game never began.
/// ACE: GameEventGameOver.
struct ChessOver {
    ObjectId board;
    ChessSide winner = ChessSide::none;
};

} // namespace acdream::protocol
