#include "demo/dungeon/layout.hpp"

#include <cmath>
#include <map>
#include <string_view>

namespace acdream::demogen::barrow {
namespace {

using Kind = Tile::Kind;
using Map = std::array<std::string_view, 9>;

// '+' is a junction and a letter a hall. '-' and '|' are passages between them, and 'v' is a ramp
// down to the junction that is next to the south on the level below, which can have no passage
// under it.
// clang-format off
constexpr std::array<Map, level_count> maps{{
    {"T-+-+-+-+-H",
     "|   |   | |",
     "+-H-+-O-+-+",
     "| |   |   v",
     "+-+-T-+-H  ",
     "|   |   |  ",
     "H-+-+ +-+-+",
     "  v | |   |",
     "    E-+-T-+"},

    {"+-T-+-+-H-+",
     "| |   |   |",
     "H-+ +-U-+-+",
     "|   |   |  ",
     "+-O-+-+ T-+",
     "  |   v   |",
     "+-+-H   +-H",
     "|   |   |  ",
     "+-+-+-T-+  "},

    {"H-+-T-+-H  ",
     "|   |   |  ",
     "+-+-+-H-+-+",
     "  |       |",
     "T-U-+-+-T-+",
     "|   |     |",
     "+-H-+-+-+-H",
     "  |   |    ",
     "  +-H-T-H  "},
}};
// clang-format on

/// Junctions and halls are this many tiles apart.
constexpr int pitch = 4;

class Surveyor {
public:
    Layout survey() && {
        for_each_mark([this](int level, glm::ivec2 place, char mark) {
            if (place.x % 2 == 0 && place.y % 2 == 0 && mark != ' ') {
                add_node(level, place / 2 * pitch, mark);
            }
        });
        for_each_mark([this](int level, glm::ivec2 place, char mark) {
            if (mark == '-' || mark == '|' || mark == 'v') {
                add_passage(level, place / 2 * pitch, mark);
            } else if (mark == hall_use::pit) {
                add_shaft(level, place / 2 * pitch);
            }
        });
        return std::move(layout_);
    }

private:
    static void for_each_mark(const auto& visit) {
        for (int level = 0; level < level_count; ++level) {
            for (std::size_t row = 0; row < maps[level].size(); ++row) {
                for (std::size_t column = 0; column < maps[level][row].size(); ++column) {
                    visit(level, glm::ivec2{column, row}, maps[level][row][column]);
                }
            }
        }
    }

    std::size_t add(Tile tile) {
        tile.floor_z -= level_m * static_cast<float>(tile.level);
        numbers_.try_emplace({tile.level, tile.square.x, tile.square.y}, layout_.tiles.size());
        layout_.tiles.push_back(tile);
        return layout_.tiles.size() - 1;
    }

    [[nodiscard]] bool has(int level, glm::ivec2 square) const {
        return numbers_.contains({level, square.x, square.y});
    }
    [[nodiscard]] std::size_t at(int level, glm::ivec2 square) const {
        return numbers_.at({level, square.x, square.y});
    }

    void add_node(int level, glm::ivec2 middle, char mark) {
        if (mark == '+') {
            add({Kind::junction, level, middle});
            return;
        }
        for (int i = 0; i < 9; ++i) {
            const glm::ivec2 within{i % 3 - 1, i / 3 - 1};
            const std::size_t tile = add({.kind = Kind::hall,
                                          .level = level,
                                          .square = middle + within,
                                          .within_hall = within,
                                          .hall_use = mark});
            if (within.x > -1) {
                layout_.links.push_back({tile - 1, tile});
            }
            if (within.y > -1) {
                layout_.links.push_back({tile - 3, tile});
            }
        }
    }

    /// It takes the squares that the halls at its ends have left.
    void add_passage(int level, glm::ivec2 from, char mark) {
        const bool is_ramp = mark == 'v';
        const glm::ivec2 way = mark == '-' ? glm::ivec2{1, 0} : glm::ivec2{0, 1};
        std::size_t last = at(level, from);
        for (int step = 1; step <= pitch; ++step) {
            const glm::ivec2 square = from + step * way;
            const int square_level = is_ramp && step == pitch ? level + 1 : level;
            const bool is_there = step == pitch || has(level, square);
            const float floor_z = is_ramp ? -ramp_drop_m * (static_cast<float>(step) - 0.5F) : 0;
            const std::size_t tile = is_there ? at(square_level, square)
                                              : add({is_ramp ? Kind::ramp : Kind::passage, level,
                                                     square, floor_z, way.x == 1});
            if (layout_.tiles[last].kind != Kind::hall || layout_.tiles[tile].kind != Kind::hall) {
                layout_.links.push_back({last, tile});
            }
            last = tile;
        }
    }

    void add_shaft(int level, glm::ivec2 square) {
        const std::size_t shaft = add({Kind::shaft, level, square, hall_height_m - level_m});
        layout_.links.push_back({at(level, square), shaft});
        layout_.links.push_back({shaft, at(level + 1, square)});
    }

    Layout layout_;
    std::map<std::array<int, 3>, std::size_t> numbers_; ///< By level and square.
};

} // namespace

glm::vec3 Tile::centre() const {
    return {tile_m * static_cast<float>(square.x + 2), -tile_m * static_cast<float>(square.y),
            floor_z};
}

Layout make_layout() {
    return Surveyor{}.survey();
}

} // namespace acdream::demogen::barrow
