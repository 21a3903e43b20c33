// Chess pieces, drawn from a few shapes each.
#pragma once

#include "game/chess/board.hpp"
#include "ui/paint.hpp"

namespace acdream::ui {

void paint_chess_piece(const Box& square, const game::ChessPiece& piece);

} // namespace acdream::ui
