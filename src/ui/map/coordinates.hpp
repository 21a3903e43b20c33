// Map coordinates as players write them: "42.1N, 33.6E".
#pragma once

#include "acdream/core/position.hpp"

#include <glm/ext/vector_float2.hpp>

namespace acdream::ui {

/// A place on the land, in land cells east and north of the map's corner.
using MapPoint = glm::vec2;

MapPoint map_point_of(const Position& position);

/// The point must be on the map.
std::string coordinates_of(MapPoint point);

bool is_on_map(MapPoint point);

struct FoundCoordinates {
    std::size_t begin = 0; ///< In the text, as is the end.
    std::size_t end = 0;
    MapPoint point{0};
};

/// The first that begin at that byte or later. The comma and the spaces may be left out.
std::optional<FoundCoordinates> find_coordinates(std::string_view text, std::size_t from = 0);

/// Such as "250 m" or "3.2 km".
std::string distance_text(MapPoint from, MapPoint to);

} // namespace acdream::ui
