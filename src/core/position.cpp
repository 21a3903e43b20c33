#include "acdream/core/position.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>
#include <cmath>

namespace acdream {
namespace {

/// Dungeons overhang their landblock, but by far less than this. Our choice.
constexpr float farthest_origin_m = 20'000;

/// Cell numbers from here up name a landblock's own records.
constexpr std::uint16_t first_reserved_cell = 0xFFFE;

bool is_on_map(LandblockId block) {
    return block.x < landblocks_per_side && block.y < landblocks_per_side;
}

bool is_possible(CellId cell) {
    const std::uint16_t number = cell_number(cell);
    const bool is_land = number >= 1 && number <= land_cells_per_side * land_cells_per_side;
    const bool is_room = is_indoors(cell) && number < first_reserved_cell;
    return is_on_map(landblock_of(cell)) && (is_land || is_room);
}

} // namespace

glm::vec3 offset(const Position& from, const Position& to) {
    return origin_in(landblock_of(from.cell), to) - from.frame.origin;
}

glm::vec3 origin_in(LandblockId block, const Position& position) {
    return offset(block, landblock_of(position.cell)) + position.frame.origin;
}

std::optional<LandblockId> neighbour(LandblockId block, int east, int north) {
    const int x = block.x + east;
    const int y = block.y + north;
    if (x < 0 || y < 0 || x >= landblocks_per_side || y >= landblocks_per_side) {
        return std::nullopt;
    }
    return LandblockId{static_cast<std::uint8_t>(x), static_cast<std::uint8_t>(y)};
}

std::optional<CellId> land_cell_at(LandblockId block, glm::vec3 point) {
    // Nearly every point is in its own landblock, where truncating is enough.
    const glm::vec2 in_cells = glm::vec2{point} / land_cell_size_m;
    if (in_cells.x >= 0 && in_cells.y >= 0 && in_cells.x < land_cells_per_side &&
        in_cells.y < land_cells_per_side && block.x < landblocks_per_side &&
        block.y < landblocks_per_side) {
        const int column = static_cast<int>(in_cells.x);
        const int row = static_cast<int>(in_cells.y);
        return cell_in(block, static_cast<std::uint16_t>(1 + column * land_cells_per_side + row));
    }
    constexpr float cells_per_map_side = landblocks_per_side * land_cells_per_side;
    const float east =
        std::floor(point.x / land_cell_size_m) + static_cast<float>(block.x * land_cells_per_side);
    const float north =
        std::floor(point.y / land_cell_size_m) + static_cast<float>(block.y * land_cells_per_side);
    const bool on_map =
        east >= 0 && north >= 0 && east < cells_per_map_side && north < cells_per_map_side;
    if (!on_map) {
        return std::nullopt;
    }

    const auto x = static_cast<int>(east);
    const auto y = static_cast<int>(north);
    const LandblockId owner{static_cast<std::uint8_t>(x / land_cells_per_side),
                            static_cast<std::uint8_t>(y / land_cells_per_side)};
    const int number = 1 + x % land_cells_per_side * land_cells_per_side + y % land_cells_per_side;
    return cell_in(owner, static_cast<std::uint16_t>(number));
}

Position position_in(CellId cell, LandblockId block, const Frame& frame) {
    return {cell, {frame.origin - offset(block, landblock_of(cell)), frame.rotation}};
}

bool is_plausible(const Position& position) {
    constexpr float rotation_tolerance = 0.1F;
    // Written so that NaN fails each comparison.
    return is_possible(position.cell) && glm::length(position.frame.origin) < farthest_origin_m &&
           std::abs(glm::length(position.frame.rotation) - 1) < rotation_tolerance;
}

std::optional<Position> parse_location(std::string_view text) {
    constexpr std::string_view lead = "your location is:";
    std::string plain = lower_case(trim(text));
    if (plain.starts_with(lead)) {
        plain.erase(0, lead.size());
    }
    std::replace(plain.begin(), plain.end(), '[', ' ');
    std::replace(plain.begin(), plain.end(), ']', ' ');

    const std::vector<std::string_view> words = split_words(plain);
    const bool has_rotation = words.size() == 8;
    if (words.size() != 4 && !has_rotation) {
        return std::nullopt;
    }
    std::vector<float> numbers;
    for (const std::string_view word : std::span{words}.subspan(1)) {
        const auto number = parse_float(word);
        if (!number) {
            return std::nullopt;
        }
        numbers.push_back(*number);
    }

    Position position{CellId{parse_hex(words[0]).value_or(0)},
                      {.origin = {numbers[0], numbers[1], numbers[2]}}};
    if (has_rotation) {
        position.frame.rotation = {numbers[3], numbers[4], numbers[5], numbers[6]};
    }
    if (!is_plausible(position)) {
        return std::nullopt;
    }
    position.frame.rotation = glm::normalize(position.frame.rotation);
    return position;
}

std::string format_location(const Position& position) {
    const auto& [origin, rotation] = position.frame;
    const glm::quat turn = rotation + glm::quat{0, 0, 0, 0}; // Adding 0 turns -0 into 0.
    return fmt::format("{} [{:f} {:f} {:f}] {:f} {:f} {:f} {:f}", position.cell, origin.x, origin.y,
                       origin.z, turn.w, turn.x, turn.y, turn.z);
}

std::optional<std::string> map_coordinates(CellId cell) {
    // A land cell spans 0.1 in map coordinates. This is the index of the cell at coordinate 0.
    constexpr int middle_cell = 1019;
    if (is_indoors(cell)) {
        return std::nullopt;
    }
    const auto axis = [](int block, int cell_in_block, char positive, char negative) {
        const int tenths = block * land_cells_per_side + cell_in_block - middle_cell;
        return fmt::format("{}.{}{}", std::abs(tenths) / 10, std::abs(tenths) % 10,
                           tenths < 0 ? negative : positive);
    };
    const LandblockId block = landblock_of(cell);
    const int index = cell_number(cell) - 1;
    return axis(block.y, index % land_cells_per_side, 'N', 'S') + ", " +
           axis(block.x, index / land_cells_per_side, 'E', 'W');
}

} // namespace acdream
