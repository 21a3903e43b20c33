// A position at chess, and the rules. A server never sends the position, and ACE lets a king be
// left in check.
#pragma once

#include "protocol/chess.hpp"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace acdream::game {

using protocol::ChessMove;
using protocol::ChessSide;
using protocol::ChessSquare;

inline constexpr int chess_board_side = 8;

enum class ChessMan { none, pawn, rook, knight, bishop, queen, king };

struct ChessPiece {
    ChessMan man = ChessMan::none;
    ChessSide side = ChessSide::none;
    bool has_moved = false;
};

ChessSide opponent_of(ChessSide side);
bool is_on_board(ChessSquare square);

/// Such as "e4".
std::string name_of(ChessSquare square);
std::optional<ChessSquare> square_named(std::string_view name);

class ChessBoard {
public:
    ChessBoard();

    /// The square must be on the board.
    [[nodiscard]] const ChessPiece& at(ChessSquare square) const;
    [[nodiscard]] ChessSide turn() const { return turn_; }
    [[nodiscard]] const std::optional<ChessMove>& last_move() const { return last_move_; }

    /// Any move between two squares of the board, legal or not. It castles, takes in passing, and
    /// makes a queen of a pawn, as ACE always does.
    void play(const ChessMove& move);

    /// For the side whose turn it is.
    [[nodiscard]] std::vector<ChessMove> legal_moves() const;
    [[nodiscard]] bool is_in_check(ChessSide side) const;

private:
    ChessPiece& piece_at(ChessSquare square);
    [[nodiscard]] bool is_path_clear(const ChessMove& move) const;
    [[nodiscard]] bool attacks(const ChessMove& move) const;
    [[nodiscard]] bool is_attacked(ChessSquare square, ChessSide by) const;
    [[nodiscard]] bool can_pawn_make(const ChessMove& move) const;
    [[nodiscard]] bool can_castle(const ChessMove& move) const;
    [[nodiscard]] bool is_legal(const ChessMove& move) const;

    std::array<std::array<ChessPiece, chess_board_side>, chess_board_side> ranks_{};
    ChessSide turn_ = ChessSide::white;
    std::optional<ChessMove> last_move_;
};

} // namespace acdream::game
