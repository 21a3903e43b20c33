#include "protocol/chess.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<ChessSquare> auto& square) {
    io("file", square.file);
    io("rank", square.rank);
}

void fields(auto& io, RecordOf<JoinChess> auto& join) {
    io("board", join.board);
    io("side", join.side);
}

void fields(auto& io, RecordOf<ChessMove> auto& move) {
    io("from", move.from);
    io("to", move.to);
}

void fields(auto& io, RecordOf<OfferDraw> auto& offer) {
    io("is_on", offer.is_on);
}

void fields(auto& io, RecordOf<ChessSeat> auto& seat) {
    io("board", seat.board);
    io("side", seat.side);
}

void fields(auto& io, RecordOf<ChessVerdict> auto& verdict) {
    io("board", verdict.board);
    io("result", verdict.result);
}

void fields(auto& io, RecordOf<OpponentMove> auto& turn) {
    io("board", turn.board);
    io("side", turn.side);
    io("kind", turn.kind);
    io("player", turn.player);
    if (turn.kind == OpponentMove::Kind::from_to) {
        io("move", turn.move);
    } else if (turn.kind == OpponentMove::Kind::to_square) {
        io("to", turn.move.to);
    } else if (turn.kind == OpponentMove::Kind::piece) {
        io("piece", turn.piece);
    }
}

void fields(auto& io, RecordOf<DrawOffered> auto& offer) {
    io("board", offer.board);
    io("side", offer.side);
    io("is_on", offer.is_on);
}

void fields(auto& io, RecordOf<ChessOver> auto& over) {
    io("board", over.board);
    io("winner", over.winner);
}

int form_of(const ChessSeat& seat) {
    return seat.is_start ? 1 : 0;
}

void add_chess_messages(MessageTable& table) {
    table.add(game_action(0x0269, "ChessJoin"), "JoinChess", JoinChess{});
    table.add(game_action(0x026A, "ChessQuit"), "ResignAtChess", ResignAtChess{});
    table.add(game_action(0x026B, "ChessMove"), "ChessMove", ChessMove{});
    table.add(game_action(0x026D, "ChessMovePass"), "PassAtChess", PassAtChess{},
              "a player cannot pass at chess, and ACE does nothing with it");
    table.add(game_action(0x026E, "ChessStalemate"), "OfferDraw", OfferDraw{});
    table.add(game_event(0x0281, "JoinGameResponse"), "ChessSeat", ChessSeat{});
    table.add(game_event(0x0282, "StartGame"), "ChessSeat", ChessSeat{.is_start = true});
    table.add(game_event(0x0283, "MoveResponse"), "ChessVerdict", ChessVerdict{});
    table.add(game_event(0x0284, "OpponentTurn"), "OpponentMove", OpponentMove{});
    table.add(game_event(0x0285, "OpponentStalemate"), "DrawOffered", DrawOffered{});
    table.add(game_event(0x028C, "GameOver"), "ChessOver", ChessOver{});
}

} // namespace acdream::protocol
