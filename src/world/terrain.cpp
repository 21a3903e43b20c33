#include "acdream/world/terrain.hpp"

#include "acdream/core/position.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::world {
namespace {

constexpr unsigned first_water_type = 16;
constexpr unsigned last_water_type = 20;

constexpr float deep_water_m = 0.9F;
constexpr float shallow_water_m = 0.45F;
constexpr float shore_water_m = 0.1F;

constexpr float road_half_width_m = 5;

std::size_t index_of(GridPoint point) {
    return dat::terrain_index(point.x, point.y);
}

int grid_line_before(float metres, int last_line) {
    return static_cast<int>(
        std::clamp(metres / land_cell_size_m, 0.0F, static_cast<float>(last_line)));
}

} // namespace

bool is_water(dat::Terrain cover) {
    return cover.type() >= first_water_type && cover.type() <= last_water_type;
}

bool splits_from_south_west(std::uint32_t global_x, std::uint32_t global_y) {
    const std::uint32_t hash = global_x * global_y * 0x0CCAC033U + global_y * 0x6C1AC587U -
                               global_x * 0x421BE3BDU - 0x519B8F25U;
    return (hash >> 31) != 0;
}

Terrain::Terrain(LandblockId block, const dat::Landblock& record, const dat::LandRules& rules)
    : block_{block}, cover_{record.terrain},
      is_open_sea_{std::all_of(cover_.begin(), cover_.end(), is_water)} {
    for (std::size_t i = 0; i < heights_m_.size(); ++i) {
        heights_m_[i] = rules.heights_m[record.heights[i]];
    }
    const auto [lowest, highest] = std::minmax_element(heights_m_.begin(), heights_m_.end());
    bounds_ = {{0, 0, *lowest}, {landblock_size_m, landblock_size_m, *highest}};
}

glm::vec3 Terrain::vertex(GridPoint point) const {
    return {glm::vec2{point.x, point.y} * land_cell_size_m, heights_m_[index_of(point)]};
}

dat::Terrain Terrain::cover(GridPoint point) const {
    return cover_[index_of(point)];
}

std::array<dat::Terrain, 4> Terrain::corner_covers(GridPoint cell) const {
    const auto [x, y] = cell;
    return {cover({x, y}), cover({x + 1, y}), cover({x + 1, y + 1}), cover({x, y + 1})};
}

bool Terrain::is_on_road(glm::vec2 point) const {
    const GridPoint cell = grid_cell_at(point);
    const std::array<dat::Terrain, 4> covers = corner_covers(cell);
    const auto has_road = [&covers](std::size_t corner) {
        return covers[corner % covers.size()].road() != 0;
    };
    if (has_road(0) && has_road(1) && has_road(2) && has_road(3)) {
        return true;
    }
    // Each corner in turn is made the origin, with the next one along x and the one before along y.
    glm::vec2 local = point - glm::vec2{vertex(cell)};
    for (std::size_t corner = 0; corner < covers.size(); ++corner) {
        float distance_m = local.x + local.y;
        if (has_road(corner + 1)) {
            distance_m = local.y;
        } else if (has_road(corner + 2) && !has_road(corner + 3)) {
            distance_m = std::abs(local.x - local.y);
        }
        if (has_road(corner) && distance_m < road_half_width_m) {
            return true;
        }
        local = {local.y, land_cell_size_m - local.x};
    }
    return false;
}

std::array<std::array<GridPoint, 3>, 2> Terrain::triangles(GridPoint cell) const {
    const GridPoint south_west = cell;
    const GridPoint south_east{cell.x + 1, cell.y};
    const GridPoint north_east{cell.x + 1, cell.y + 1};
    const GridPoint north_west{cell.x, cell.y + 1};
    if (splits_from_south_west(block_.x * land_cells_per_side + cell.x,
                               block_.y * land_cells_per_side + cell.y)) {
        return {{{south_west, south_east, north_east}, {north_east, north_west, south_west}}};
    }
    return {{{north_west, south_west, south_east}, {south_east, north_east, north_west}}};
}

std::array<Face, 2> Terrain::faces(GridPoint cell) const {
    const auto face_of = [this](const std::array<GridPoint, 3>& points) {
        Face face{.storage = {vertex(points[0]), vertex(points[1]), vertex(points[2])},
                  .corner_count = 3};
        face.plane = plane_of(face.corners()).value_or(Plane{});
        return face;
    };
    const auto [first, second] = triangles(cell);
    return {face_of(first), face_of(second)};
}

float Terrain::top_of(GridPoint cell) const {
    const auto [x, y] = cell;
    return std::max({heights_m_[index_of({x, y})], heights_m_[index_of({x + 1, y})],
                     heights_m_[index_of({x, y + 1})], heights_m_[index_of({x + 1, y + 1})]});
}

Plane Terrain::plane_at(glm::vec2 point) const {
    const auto [first, second] = faces(grid_cell_at(point));
    // The first triangle's last and first corners are the ends of the diagonal.
    const glm::vec2 start = first.storage[2];
    const glm::vec2 diagonal = glm::vec2{first.storage[0]} - start;
    const glm::vec2 to_point = point - start;
    const bool is_on_the_left = diagonal.x * to_point.y >= diagonal.y * to_point.x;
    return is_on_the_left ? first.plane : second.plane;
}

float Terrain::water_depth_at(glm::vec2 point) const {
    const std::array<dat::Terrain, 4> covers = corner_covers(grid_cell_at(point));
    const auto wet_corners = std::count_if(covers.begin(), covers.end(), is_water);
    if (wet_corners == 0 || wet_corners == 4) {
        return wet_corners == 0 ? 0 : deep_water_m;
    }
    const glm::vec2 shifted = point + land_cell_size_m / 2;
    const GridPoint nearest{grid_line_before(shifted.x, land_cells_per_side),
                            grid_line_before(shifted.y, land_cells_per_side)};
    return is_water(cover(nearest)) ? shallow_water_m : shore_water_m;
}

GridPoint grid_cell_at(glm::vec2 point) {
    return {grid_line_before(point.x, land_cells_per_side - 1),
            grid_line_before(point.y, land_cells_per_side - 1)};
}

float height_on(const Plane& plane, glm::vec2 point) {
    return -(glm::dot(glm::vec2{plane.normal}, point) + plane.d) / plane.normal.z;
}

} // namespace acdream::world
