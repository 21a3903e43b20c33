#include "ui/people/chess_pieces.hpp"

#include <vector>

namespace acdream::ui {
namespace {

/// Points are shares of the square, from its top left. Each polygon is convex, and runs clockwise.
struct PieceShape {
    std::vector<std::vector<glm::vec2>> polygons;
    std::vector<glm::vec3> discs; ///< The middle, and the radius.
};

/// About the square's upright middle line.
std::vector<glm::vec2> trapezium(float top, float top_half, float foot, float foot_half) {
    return {{0.5F - top_half, top},
            {0.5F + top_half, top},
            {0.5F + foot_half, foot},
            {0.5F - foot_half, foot}};
}

std::vector<glm::vec2> battlement(float left) {
    return {{left, 0.18F}, {left + 0.1F, 0.18F}, {left + 0.1F, 0.3F}, {left, 0.3F}};
}

PieceShape shape_of(game::ChessMan man) {
    using enum game::ChessMan;
    switch (man) {
    case pawn:
        return {{trapezium(0.46F, 0.05F, 0.78F, 0.16F)}, {{0.5F, 0.4F, 0.12F}}};
    case rook:
        return {{trapezium(0.36F, 0.14F, 0.78F, 0.18F), trapezium(0.29F, 0.23F, 0.38F, 0.2F),
                 battlement(0.27F), battlement(0.45F), battlement(0.63F)}};
    case knight:
        return {{{{0.5F, 0.2F}, {0.68F, 0.34F}, {0.74F, 0.78F}, {0.34F, 0.78F}, {0.48F, 0.44F}},
                 {{0.44F, 0.13F}, {0.6F, 0.3F}, {0.52F, 0.45F}, {0.27F, 0.55F}, {0.2F, 0.45F}}}};
    case bishop:
        return {{trapezium(0.5F, 0.06F, 0.78F, 0.15F),
                 {{0.5F, 0.18F}, {0.65F, 0.4F}, {0.58F, 0.54F}, {0.42F, 0.54F}, {0.35F, 0.4F}}},
                {{0.5F, 0.16F, 0.045F}}};
    case queen:
        return {{trapezium(0.5F, 0.2F, 0.78F, 0.16F),
                 {{0.2F, 0.26F}, {0.48F, 0.55F}, {0.32F, 0.6F}},
                 {{0.5F, 0.17F}, {0.6F, 0.55F}, {0.4F, 0.55F}},
                 {{0.8F, 0.26F}, {0.68F, 0.6F}, {0.52F, 0.55F}}},
                {{0.2F, 0.25F, 0.045F}, {0.5F, 0.16F, 0.045F}, {0.8F, 0.25F, 0.045F}}};
    case king:
        return {{trapezium(0.38F, 0.25F, 0.78F, 0.14F), trapezium(0.09F, 0.04F, 0.4F, 0.04F),
                 trapezium(0.17F, 0.13F, 0.25F, 0.13F)}};
    case none:
        break;
    }
    return {};
}

void paint_piece_shape(const Box& square, const PieceShape& shape, Colour tint) {
    for (const std::vector<glm::vec2>& polygon : shape.polygons) {
        for (const glm::vec2 point : polygon) {
            const glm::vec2 place = square.at(point);
            window_layer().PathLineTo({place.x, place.y});
        }
        window_layer().PathFillConvex(tint);
    }
    for (const glm::vec3 disc : shape.discs) {
        const glm::vec2 middle = square.at(disc);
        window_layer().AddCircleFilled({middle.x, middle.y}, disc.z * square.size.x, tint, 14);
    }
}

} // namespace

void paint_chess_piece(const Box& square, const game::ChessPiece& piece) {
    if (piece.man == game::ChessMan::none) {
        return;
    }
    PieceShape shape = shape_of(piece.man);
    shape.polygons.push_back(trapezium(0.76F, 0.22F, 0.88F, 0.27F));
    const bool is_white = piece.side == game::ChessSide::white;
    for (const glm::vec2 shift : {glm::vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        paint_piece_shape({square.corner + shift * em() / 14.0F, square.size}, shape,
                          is_white ? colour::black : colour::dim);
    }
    paint_piece_shape(square, shape, is_white ? colour::white : colour::dark_wood);
}

} // namespace acdream::ui
