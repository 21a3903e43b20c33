#include "game/chess/chess.hpp"

#include "game/movement/movement.hpp"
#include "game/objects/nearby.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

/// A piece walks across the board, and may then have to fight.
constexpr double move_within_s = 60;

/// ACE ends no game between players by itself. So one who is mated resigns, and in a stalemate both
/// offer a draw.
void begin_turn(ChessGame& game, Outbox& outbox) {
    const bool is_own_turn = game.board.turn() == game.side;
    std::vector<ChessMove> moves = game.board.legal_moves();
    const bool is_check = game.board.is_in_check(game.board.turn());
    if (moves.empty()) {
        outbox.tell(is_check ? "Checkmate." : "Stalemate.");
        if (!is_check) {
            outbox.send(protocol::OfferDraw{});
        } else if (is_own_turn) {
            outbox.send(protocol::ResignAtChess{});
        }
    }
    game.allowed = is_own_turn ? std::move(moves) : std::vector<ChessMove>{};
    if (!game.allowed.empty()) {
        outbox.tell(std::string{game.status()});
    }
}

void take_seat(const protocol::ChessSeat& seat, Chess& chess, Outbox& outbox) {
    if (seat.is_start && chess.game) {
        chess.game->has_begun = true;
        outbox.tell("The game of chess begins.");
        begin_turn(*chess.game, outbox);
    } else if (seat.side != ChessSide::white && seat.side != ChessSide::black) {
        outbox.tell("Two are playing at that board already.");
    } else if (!seat.is_start) {
        chess.game = ChessGame{seat.side};
        outbox.tell(seat.side == ChessSide::white ? "You play white." : "You play black.");
    }
}

void take_verdict(const protocol::ChessVerdict& verdict, Chess& chess, Outbox& outbox) {
    const std::optional<ChessMove> move =
        chess.game ? std::exchange(chess.game->pending, {}) : std::nullopt;
    if (!move) {
        return;
    }
    if (verdict.result < 0) {
        outbox.tell("The server refused that move.");
    } else {
        chess.game->board.play(*move);
    }
    begin_turn(*chess.game, outbox);
}

void take_opponents_move(const protocol::OpponentMove& turn, Chess& chess, Outbox& outbox) {
    if (chess.game && turn.kind == protocol::OpponentMove::Kind::from_to &&
        is_on_board(turn.move.from) && is_on_board(turn.move.to)) {
        chess.game->board.play(turn.move);
        outbox.tell(fmt::format("Your opponent moves from {} to {}.", name_of(turn.move.from),
                                name_of(turn.move.to)));
        begin_turn(*chess.game, outbox);
    }
}

void note_draw_offer(const protocol::DrawOffered& offer, Chess& chess, Outbox& outbox) {
    if (chess.game && std::exchange(chess.game->is_draw_offered, offer.is_on) != offer.is_on) {
        outbox.tell(offer.is_on ? "Your opponent offers a draw."
                                : "Your opponent no longer offers a draw.");
    }
}

void end_chess(const protocol::ChessOver& over, Chess& chess, Outbox& outbox) {
    const std::optional<ChessGame> game = std::exchange(chess.game, std::nullopt);
    if (!game || over.winner < ChessSide::none) {
        outbox.tell("The game of chess is off.");
    } else if (over.winner == ChessSide::none) {
        outbox.tell("The game of chess is drawn.");
    } else {
        outbox.tell(over.winner == game->side ? "You have won at chess."
                                              : "You have lost at chess.");
    }
}

ChessGame& game_of(Chess& chess) {
    if (!chess.game) {
        cmd::fail("you are in no game of chess");
    }
    return *chess.game;
}

void join_chess(const Chess& chess, Movement& movement, TickQueue& next_tick, Outbox& outbox,
                ObjectId board) {
    if (chess.game) {
        cmd::fail("you are in a game of chess already");
    }
    next_tick.add([&movement, &outbox, board] {
        movement.report_position();
        outbox.send(protocol::JoinChess{board});
    });
}

cmd::Task move_piece(Chess& chess, Outbox& outbox, std::string_view from, std::string_view to) {
    ChessGame& game = game_of(chess);
    if (!square_named(from) || !square_named(to)) {
        cmd::fail("name two squares, such as e2 e4");
    }
    const protocol::ChessMove move{*square_named(from), *square_named(to)};
    if (std::ranges::count(game.allowed, move) == 0) {
        cmd::fail(game.allowed.empty() ? "it is not your turn"
                                       : "the rules do not allow that move");
    }
    outbox.send(move);
    game.pending = move;
    game.allowed.clear();
    return cmd::Task::until(
        [&chess](cmd::Elapsed /*elapsed*/) { return !chess.game || !chess.game->pending; },
        {"the piece did not get there", move_within_s});
}

void offer_draw(Chess& chess, Outbox& outbox, std::optional<bool> is_on) {
    game_of(chess).has_offered_draw = is_on.value_or(true);
    outbox.send(protocol::OfferDraw{is_on.value_or(true)});
    outbox.tell(is_on.value_or(true) ? "You offer a draw." : "You no longer offer a draw.");
}

void resign(Chess& chess, Outbox& outbox) {
    game_of(chess);
    outbox.send(protocol::ResignAtChess{});
}

/// White's are capitals.
void print_chess(Chess& chess, Outbox& outbox) {
    const ChessGame& game = game_of(chess);
    for (int rank = chess_board_side - 1; rank >= 0; --rank) {
        std::string row = std::to_string(rank + 1) + ' ';
        for (int file = 0; file < chess_board_side; ++file) {
            const ChessPiece& piece = game.board.at({file, rank});
            const std::string_view letters = piece.side == ChessSide::white ? ".PRNBQK" : ".prnbqk";
            row += letters.at(static_cast<std::size_t>(piece.man));
        }
        outbox.tell(row);
    }
    outbox.tell(std::string{game.status()});
}

} // namespace

std::string_view ChessGame::status() const {
    if (!has_begun) {
        return "Waiting for an opponent.";
    }
    if (pending) {
        return "Your piece is on its way.";
    }
    if (board.turn() != side) {
        return "It is your opponent's move.";
    }
    return board.is_in_check(side) ? "It is your move, and you are in check." : "It is your move.";
}

void add_chess_feature(Features& features) {
    features.keep<Chess>();
    features.handlers.on(take_seat);
    features.handlers.on(take_verdict);
    features.handlers.on(take_opponents_move);
    features.handlers.on(note_draw_offer);
    features.handlers.on(end_chess);

    cmd::Table& table = features.commands;
    table.begin_topic("Chess");
    table.add({.name = "show chess", .help = "Prints the position. White's pieces are capitals."},
              print_chess);
    table.add_group({.name = "chess", .help = "Plays chess."});
    table.add({.name = "chess join",
               .help = "Takes a side at a board, as using it does.",
               .arguments = {object_in_sight("BOARD")}},
              join_chess);
    table.add({.name = "chess move",
               .help = "Moves a piece, as from e2 to e4. To castle, move the king.",
               .arguments = {cmd::word("FROM"), cmd::word("TO")}},
              move_piece);
    table.add({.name = "chess draw",
               .help = "Offers a draw or takes one, or with off withdraws the offer.",
               .arguments = {cmd::optional(cmd::choice({{"on", true}, {"off", false}}))}},
              offer_draw);
    table.add({.name = "chess resign", .help = "Gives the game up."}, resign);
}

} // namespace acdream::game
