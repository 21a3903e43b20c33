#include "game/chess/chess.hpp"
#include "support/pack_table.hpp"

#include "acdream/core/text.hpp"

namespace acdream::test {
namespace {

game::ChessMove chess_move(std::string_view squares) {
    return {game::square_named(squares.substr(0, 2)).value(),
            game::square_named(squares.substr(2)).value()};
}

game::ChessBoard board_after(std::string_view moves) {
    game::ChessBoard board;
    for (const std::string_view word : split_words(moves)) {
        CAPTURE(word);
        REQUIRE(std::ranges::count(board.legal_moves(), chess_move(word)) == 1);
        board.play(chess_move(word));
    }
    return board;
}

std::size_t count_lines_of_play(const game::ChessBoard& board, int depth) {
    std::size_t count = 0;
    for (const game::ChessMove& move : board.legal_moves()) {
        game::ChessBoard after = board;
        after.play(move);
        count += depth > 1 ? count_lines_of_play(after, depth - 1) : 1;
    }
    return count;
}

game::ChessMan man_on(const game::ChessBoard& board, std::string_view square) {
    return board.at(game::square_named(square).value()).man;
}

TEST_CASE("chess has its well-known 8,902 lines of three half-moves", "[game]") {
    CHECK(count_lines_of_play({}, 3) == 8902);
}

TEST_CASE("a pawn is taken in passing only at once, and becomes a queen", "[game]") {
    CHECK(man_on(board_after("e2e4 a7a6 e4e5 d7d5 e5d6"), "d5") == game::ChessMan::none);
    CHECK(std::ranges::count(board_after("e2e4 d7d5 e4e5 a7a6").legal_moves(),
                             chess_move("e5d6")) == 0);
    CHECK(man_on(board_after("a2a4 b7b5 a4b5 a7a6 b5a6 h7h6 a6a7 h6h5 a7b8"), "b8") ==
          game::ChessMan::queen);
}

TEST_CASE("a king castles with its rook, but not through an attack", "[game]") {
    CHECK(man_on(board_after("e2e4 a7a6 g1f3 a6a5 f1c4 a5a4 e1g1"), "f1") == game::ChessMan::rook);
    const game::ChessBoard watched = board_after("e2e4 b7b6 g2g3 c8a6 f1g2 h7h6 g1f3 h6h5");
    CHECK(std::ranges::count(watched.legal_moves(), chess_move("e1g1")) == 0);
}

TEST_CASE("a move counts once the server agrees, and one who is mated resigns", "[game]") {
    PackTable table;
    table.game.handle(protocol::ChessSeat{.side = game::ChessSide::white});
    CHECK(table.failure_of("chess move f2 f3") == "it is not your turn");
    table.game.handle(protocol::ChessSeat{.is_start = true, .side = game::ChessSide::white});
    table.run("chess move a2 a3");
    table.game.handle(protocol::ChessVerdict{.result = -1});
    for (const auto& [own, reply] : {std::pair{"f2 f3", "e7e5"}, {"g2 g4", "d8h4"}}) {
        table.run(fmt::format("chess move {}", own));
        table.game.handle(protocol::ChessVerdict{.result = 1});
        table.game.handle(protocol::OpponentMove{.move = {{-1, 99}, {0, 0}}});
        table.game.handle(protocol::OpponentMove{.move = chess_move(reply)});
    }
    CHECK(man_on(table.game.feature<game::Chess>().game->board, "a2") == game::ChessMan::pawn);
    CHECK(table.sent<protocol::ResignAtChess>().size() == 1);
}

} // namespace
} // namespace acdream::test
