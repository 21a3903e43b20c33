#include "ui/map/coordinates.hpp"

#include "acdream/core/text.hpp"

#include <fmt/format.h>
#include <glm/geometric.hpp>

namespace acdream::ui {
namespace {

constexpr float cells_per_unit = 10;

/// The middle of the land cell at coordinates of 0.
constexpr float map_middle = 1019.5F;

constexpr std::string_view number_characters = "0123456789.";

void skip_any_of(std::string_view& text, std::string_view characters) {
    text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
}

/// Takes a number and one of the letters off the text. The first two letters count upwards.
std::optional<float> take_coordinate(std::string_view& text, std::string_view letters) {
    const std::optional<float> number =
        parse_float(text.substr(0, text.find_first_not_of(number_characters)));
    skip_any_of(text, number_characters);
    text.remove_prefix(text.starts_with(' ') ? 1 : 0);
    const std::size_t letter = text.empty() ? std::string_view::npos : letters.find(text.front());
    if (!number || letter == std::string_view::npos) {
        return std::nullopt;
    }
    text.remove_prefix(1);
    return map_middle + (letter < 2 ? *number : -*number) * cells_per_unit;
}

} // namespace

MapPoint map_point_of(const Position& position) {
    const LandblockId block = landblock_of(position.cell);
    return MapPoint{block.x, block.y} * float{land_cells_per_side} +
           MapPoint{position.frame.origin} / land_cell_size_m;
}

bool is_on_map(MapPoint point) {
    constexpr float side = landblocks_per_side * land_cells_per_side;
    return point.x >= 0 && point.y >= 0 && point.x < side && point.y < side;
}

std::string coordinates_of(MapPoint point) {
    const glm::ivec2 cells{point};
    const glm::ivec2 block = cells / land_cells_per_side;
    const glm::ivec2 within = cells % land_cells_per_side;
    const CellId cell =
        cell_in({static_cast<std::uint8_t>(block.x), static_cast<std::uint8_t>(block.y)},
                static_cast<std::uint16_t>(within.x * land_cells_per_side + within.y + 1));
    return map_coordinates(cell).value_or("");
}

std::optional<FoundCoordinates> find_coordinates(std::string_view text, std::size_t from) {
    constexpr std::string_view digits = "0123456789";
    for (std::size_t begin = text.find_first_of(digits, from); begin != std::string_view::npos;
         begin = text.find_first_of(digits, text.find_first_not_of(number_characters, begin))) {
        std::string_view rest = text.substr(begin);
        const std::optional<float> north = take_coordinate(rest, "NnSs");
        skip_any_of(rest, ", /");
        const std::optional<float> east = north ? take_coordinate(rest, "EeWw") : std::nullopt;
        const bool ends_word =
            rest.empty() || std::isalpha(static_cast<unsigned char>(rest[0])) == 0;
        if (north && east && ends_word && is_on_map({*east, *north})) {
            return FoundCoordinates{begin, text.size() - rest.size(), {*east, *north}};
        }
    }
    return std::nullopt;
}

std::string distance_text(MapPoint from, MapPoint to) {
    constexpr float m_per_km = 1000;
    const float distance_m = glm::distance(from, to) * land_cell_size_m;
    return distance_m < m_per_km ? fmt::format("{:.0f} m", distance_m)
                                 : fmt::format("{:.1f} km", distance_m / m_per_km);
}

} // namespace acdream::ui
