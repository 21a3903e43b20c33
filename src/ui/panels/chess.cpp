// The game of chess, seen from the player's side. One click picks a piece, and another moves it.
#include "game/chess/chess.hpp"

#include "ui/panel.hpp"
#include "ui/people/chess_pieces.hpp"
#include "ui/questions.hpp"

#include <algorithm>

namespace acdream::ui {
namespace {

using game::ChessSquare;

void ask_to_resign(const View& view) {
    if (view.game.feature<game::Chess>().game->has_begun) {
        view.questions.ask({"Resign", "Give up this game of chess?", "Resign", "Play on",
                            cmd::Call{"chess resign"}});
    } else {
        view.run("chess resign");
    }
}

class ChessView {
public:
    void operator()(const View& view) {
        constexpr float buttons_height = 1.9F;
        const game::ChessGame& game = *view.game.feature<game::Chess>().game;
        centred_label(game.status(), game.allowed.empty() ? colour::dim : colour::gold,
                      Face::small);
        show_board(view, game,
                   std::max(std::min(width_left(), height_left() - buttons_height), 1.0F));

        const float width = equal_width(2);
        const char* offer = game.is_draw_offered ? "Take the draw" : "Offer a draw";
        if (button(game.has_offered_draw ? "Play on" : offer,
                   {width, enabled_if(game.has_begun, lit_if(game.is_draw_offered))})) {
            view.run("chess draw", !game.has_offered_draw);
        }
        same_line();
        if (button(game.has_begun ? "Resign" : "Leave", {width})) {
            ask_to_resign(view);
        }
    }

private:
    void show_board(const View& view, const game::ChessGame& game, float side) {
        constexpr int last = game::chess_board_side - 1;
        const float square_px = std::floor(side * em() / game::chess_board_side);
        const glm::vec2 start = vec(ImGui::GetCursorScreenPos());
        const glm::vec2 corner = start + glm::vec2{(width_left() - side) * em() / 2, 0};
        const bool is_white = game.side == game::ChessSide::white;
        for (int row = 0; row <= last; ++row) {
            for (int column = 0; column <= last; ++column) {
                const ChessSquare square{is_white ? column : last - column,
                                         is_white ? last - row : row};
                ImGui::SetCursorScreenPos(px(corner + glm::vec2{column, row} * square_px));
                if (click_area(game::name_of(square), glm::vec2{square_px / em()})) {
                    take_click(view, game, square);
                }
                paint_square(game, square, last_box());
                tooltip(game::name_of(square));
            }
        }
    }

    [[nodiscard]] bool leads_to(const game::ChessGame& game, ChessSquare square) const {
        return picked_ && std::ranges::count(game.allowed, game::ChessMove{*picked_, square}) > 0;
    }

    void take_click(const View& view, const game::ChessGame& game, ChessSquare square) {
        if (leads_to(game, square)) {
            view.run("chess move", game::name_of(*picked_), game::name_of(square));
        }
        const bool can_move = std::ranges::count(game.allowed, square, &game::ChessMove::from) > 0;
        picked_ = can_move && picked_ != square ? std::optional{square} : std::nullopt;
    }

    void paint_square(const game::ChessGame& game, ChessSquare square, const Box& box) const {
        const std::optional<game::ChessMove>& move =
            game.pending ? game.pending : game.board.last_move();
        const bool is_lit =
            picked_ == square || (move && (move->from == square || move->to == square));
        const Colour wood = (square.file + square.rank) % 2 == 0 ? rgb(0x94683C) : rgb(0xDCC498);
        const Colour face = is_lit ? mixed(wood, rgb(0xB8E060), 0.5F) : wood;
        paint_gradient(window_layer(), box, face, face);
        paint_chess_piece(box, game.board.at(square));
        if (leads_to(game, square)) {
            window_layer().AddCircleFilled(px(box.middle()), 0.15F * box.size.x, rgb(0x30903C), 12);
        }
    }

    std::optional<ChessSquare> picked_;
};

} // namespace

Panel make_chess_panel() {
    return {
        .name = "chess",
        .title = "Chess",
        .place = [](const View& view) { return layout::beside_right_column(view, {19, 23.5F}); },
        .min_size = {15, 18},
        .is_open_in_game =
            [](const View& view) { return view.game.feature<game::Chess>().game.has_value(); },
        .close_in_game = ask_to_resign,
        .show = ChessView{}};
}

} // namespace acdream::ui
