#include "game/chess/board.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

namespace acdream::game {
namespace {

constexpr int last_line = chess_board_side - 1;

constexpr auto all_squares = [] {
    std::array<ChessSquare, std::size_t{chess_board_side} * chess_board_side> squares{};
    int index = 0;
    for (ChessSquare& square : squares) {
        square = {index % chess_board_side, index / chess_board_side};
        ++index;
    }
    return squares;
}();

int forward_for(ChessSide side) {
    return side == ChessSide::white ? 1 : -1;
}

int files_crossed(const ChessMove& move) {
    return move.to.file - move.from.file;
}

int ranks_crossed(const ChessMove& move) {
    return move.to.rank - move.from.rank;
}

/// Of the rook that a king's move of two squares castles with.
ChessMove rooks_part(const ChessMove& kings) {
    return {{files_crossed(kings) > 0 ? last_line : 0, kings.from.rank},
            {(kings.from.file + kings.to.file) / 2, kings.from.rank}};
}

} // namespace

ChessSide opponent_of(ChessSide side) {
    return side == ChessSide::white ? ChessSide::black : ChessSide::white;
}

bool is_on_board(ChessSquare square) {
    return std::min(square.file, square.rank) >= 0 &&
           std::max(square.file, square.rank) <= last_line;
}

std::string name_of(ChessSquare square) {
    return {static_cast<char>('a' + square.file), static_cast<char>('1' + square.rank)};
}

std::optional<ChessSquare> square_named(std::string_view name) {
    if (name.size() != 2) {
        return std::nullopt;
    }
    const ChessSquare square{std::tolower(static_cast<unsigned char>(name[0])) - 'a',
                             name[1] - '1'};
    return is_on_board(square) ? std::optional{square} : std::nullopt;
}

ChessBoard::ChessBoard() {
    using enum ChessMan;
    constexpr std::array back_rank{rook, knight, bishop, queen, king, bishop, knight, rook};
    for (int file = 0; file < chess_board_side; ++file) {
        piece_at({file, 0}) = {back_rank.at(file), ChessSide::white};
        piece_at({file, 1}) = {pawn, ChessSide::white};
        piece_at({file, last_line - 1}) = {pawn, ChessSide::black};
        piece_at({file, last_line}) = {back_rank.at(file), ChessSide::black};
    }
}

const ChessPiece& ChessBoard::at(ChessSquare square) const {
    return ranks_.at(square.rank).at(square.file);
}

ChessPiece& ChessBoard::piece_at(ChessSquare square) {
    return ranks_.at(square.rank).at(square.file);
}

void ChessBoard::play(const ChessMove& move) {
    ChessPiece piece = std::exchange(piece_at(move.from), {});
    piece.has_moved = true;
    if (piece.man == ChessMan::pawn && files_crossed(move) != 0 &&
        at(move.to).man == ChessMan::none) {
        piece_at({move.to.file, move.from.rank}) = {};
    }
    if (piece.man == ChessMan::pawn && (move.to.rank == 0 || move.to.rank == last_line)) {
        piece.man = ChessMan::queen;
    }
    if (piece.man == ChessMan::king && std::abs(files_crossed(move)) == 2) {
        const ChessMove rooks = rooks_part(move);
        piece_at(rooks.to) = std::exchange(piece_at(rooks.from), {});
        piece_at(rooks.to).has_moved = true;
    }
    piece_at(move.to) = piece;
    turn_ = opponent_of(turn_);
    last_move_ = move;
}

/// Between its ends, which must be on one line.
bool ChessBoard::is_path_clear(const ChessMove& move) const {
    const int steps = std::max(std::abs(files_crossed(move)), std::abs(ranks_crossed(move)));
    for (int step = 1; step < steps; ++step) {
        const ChessSquare passed{move.from.file + step * files_crossed(move) / steps,
                                 move.from.rank + step * ranks_crossed(move) / steps};
        if (at(passed).man != ChessMan::none) {
            return false;
        }
    }
    return true;
}

bool ChessBoard::attacks(const ChessMove& move) const {
    const ChessPiece& piece = at(move.from);
    const int across = std::abs(files_crossed(move));
    const int along = std::abs(ranks_crossed(move));
    const bool is_straight = (across == 0) != (along == 0);
    const bool is_diagonal = across == along && across > 0;
    switch (piece.man) {
    case ChessMan::pawn:
        return across == 1 && ranks_crossed(move) == forward_for(piece.side);
    case ChessMan::rook:
        return is_straight && is_path_clear(move);
    case ChessMan::knight:
        return across * along == 2;
    case ChessMan::bishop:
        return is_diagonal && is_path_clear(move);
    case ChessMan::queen:
        return (is_straight || is_diagonal) && is_path_clear(move);
    case ChessMan::king:
        return std::max(across, along) == 1;
    case ChessMan::none:
        break;
    }
    return false;
}

bool ChessBoard::is_attacked(ChessSquare square, ChessSide by) const {
    return std::ranges::any_of(all_squares, [&](ChessSquare from) {
        return at(from).side == by && attacks({from, square});
    });
}

bool ChessBoard::is_in_check(ChessSide side) const {
    return std::ranges::any_of(all_squares, [&](ChessSquare square) {
        return at(square).man == ChessMan::king && at(square).side == side &&
               is_attacked(square, opponent_of(side));
    });
}

bool ChessBoard::can_pawn_make(const ChessMove& move) const {
    const bool is_free = at(move.to).man == ChessMan::none;
    if (attacks(move)) {
        const ChessSquare beside{move.to.file, move.from.rank};
        const bool has_just_passed = last_move_ && last_move_->to == beside &&
                                     at(beside).man == ChessMan::pawn &&
                                     std::abs(ranks_crossed(*last_move_)) == 2;
        return !is_free || has_just_passed;
    }
    const int steps = ranks_crossed(move) * forward_for(turn_);
    return is_free && files_crossed(move) == 0 &&
           (steps == 1 || (steps == 2 && !at(move.from).has_moved && is_path_clear(move)));
}

bool ChessBoard::can_castle(const ChessMove& move) const {
    if (at(move.from).man != ChessMan::king || at(move.from).has_moved ||
        std::abs(files_crossed(move)) != 2 || ranks_crossed(move) != 0) {
        return false;
    }
    const ChessMove rooks = rooks_part(move);
    return at(rooks.from).man == ChessMan::rook && !at(rooks.from).has_moved &&
           is_path_clear({move.from, rooks.from}) && !is_in_check(turn_) &&
           !is_attacked(rooks.to, opponent_of(turn_));
}

bool ChessBoard::is_legal(const ChessMove& move) const {
    const bool is_pawn = at(move.from).man == ChessMan::pawn;
    if (at(move.to).side == turn_ ||
        !(is_pawn ? can_pawn_make(move) : attacks(move) || can_castle(move))) {
        return false;
    }
    ChessBoard after = *this;
    after.play(move);
    return !after.is_in_check(turn_);
}

std::vector<ChessMove> ChessBoard::legal_moves() const {
    std::vector<ChessMove> moves;
    for (const ChessSquare from : all_squares) {
        for (const ChessSquare to : all_squares) {
            if (at(from).side == turn_ && is_legal({from, to})) {
                moves.push_back({from, to});
            }
        }
    }
    return moves;
}

} // namespace acdream::game
