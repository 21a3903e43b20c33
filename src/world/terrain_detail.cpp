#include "acdream/world/terrain_detail.hpp"

#include "acdream/core/position.hpp"

#include <algorithm>

namespace acdream::world {
namespace {

using GridTriangle = std::array<GridPoint, 3>;

bool is_on_border(GridPoint point) {
    return point.x % land_cells_per_side == 0 || point.y % land_cells_per_side == 0;
}

/// Covers a square with a fan round its middle.
void add_fan(std::vector<GridTriangle>& triangles, GridPoint south_west, int side) {
    const GridPoint middle{south_west.x + side / 2, south_west.y + side / 2};
    GridPoint kept = south_west;
    GridPoint point = south_west;
    for (const GridPoint direction : {GridPoint{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
        for (int step = 1; step <= side; ++step) {
            point = {point.x + direction.x, point.y + direction.y};
            if (step == side || is_on_border(point)) {
                triangles.push_back({middle, kept, point});
                kept = point;
            }
        }
    }
}

bool holds(const GridTriangle& triangle, GridPoint point) {
    GridPoint from = triangle.back();
    for (const GridPoint to : triangle) {
        if ((to.x - from.x) * (point.y - from.y) < (to.y - from.y) * (point.x - from.x)) {
            return false;
        }
        from = to;
    }
    return true;
}

float error_of(const Terrain& terrain, const GridTriangle& triangle) {
    const auto [a, b, c] = triangle;
    const std::array corners{terrain.vertex(a), terrain.vertex(b), terrain.vertex(c)};
    const Plane plane = plane_of(corners).value_or(Plane{});
    float error_m = 0;
    for (int x = std::min({a.x, b.x, c.x}); x <= std::max({a.x, b.x, c.x}); ++x) {
        for (int y = std::min({a.y, b.y, c.y}); y <= std::max({a.y, b.y, c.y}); ++y) {
            if (holds(triangle, {x, y})) {
                const glm::vec3 truth = terrain.vertex({x, y});
                error_m = std::max(error_m, std::abs(height_on(plane, truth) - truth.z));
            }
        }
    }
    return error_m;
}

} // namespace

TerrainLevel terrain_level(const Terrain& terrain, int level) {
    const int side = 1 << level;
    TerrainLevel made;
    for (int x = 0; x < land_cells_per_side; x += side) {
        for (int y = 0; y < land_cells_per_side; y += side) {
            if (level == 0) {
                const std::array<GridTriangle, 2> halves = terrain.triangles({x, y});
                made.triangles.insert(made.triangles.end(), halves.begin(), halves.end());
            } else {
                add_fan(made.triangles, {x, y}, side);
            }
        }
    }
    for (const GridTriangle& triangle : made.triangles) {
        made.error_m = std::max(made.error_m, error_of(terrain, triangle));
    }
    return made;
}

} // namespace acdream::world
