#include "land.hpp"

#include "region.hpp"

#include "acdream/core/position.hpp"
#include "acdream/demogen/kit/painting.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::demogen {
namespace {

using glm::smoothstep;

constexpr float land_size_m = (2 * land_reach_blocks + 1) * landblock_size_m;
constexpr float green_radius_m = 46;
constexpr float tree_line_m = 62;

/// A straight run of road. Its ends are terrain vertices, in line east to west or north to south.
struct Road {
    glm::vec2 south_west;
    glm::vec2 north_east;
};

constexpr std::array roads{Road{{-360, 72}, {552, 72}}, Road{{24, 72}, {24, 192}}};

float distance_to_road(glm::vec2 point) {
    float nearest = land_size_m;
    for (const Road& road : roads) {
        const glm::vec2 on_road = glm::clamp(point, road.south_west, road.north_east);
        nearest = std::min(nearest, glm::distance(point, on_road));
    }
    return nearest;
}

/// 1 at the centre, fading smoothly to 0 at the radius.
float mound(glm::vec2 point, glm::vec2 centre, float radius_m) {
    return 1 - smoothstep(0.0F, radius_m, glm::distance(point, centre));
}

std::uint8_t height_byte(glm::vec2 point) {
    const glm::vec2 uv = point / land_size_m;
    const glm::vec2 from_green = point - glm::vec2{green_centre};
    const float swells = 22 * (noise(uv, {9, 9}, 1) - 0.4F) + 6 * (noise(uv, {22, 22}, 2) - 0.5F);
    const float hills = 56 * mound(point, hilltop, 150) + 26 * mound(point, {260, 310}, 150);
    // Downs all round hide the edge of the world.
    const float downs =
        smoothstep(380.0F, 660.0F, glm::length(from_green)) * (25 + 45 * noise(uv, {12, 12}, 3));
    const float wildness = smoothstep(green_radius_m, 120.0F, glm::length(from_green));

    const float height_m = green_centre.z + wildness * (swells + hills + downs);
    return static_cast<std::uint8_t>(
        std::clamp(std::round(height_m / height_step_m), 0.0F, 255.0F));
}

float vertex_height(glm::vec2 point) {
    return height_step_m * static_cast<float>(height_byte(point));
}

Ground ground_at(glm::vec2 point) {
    const float dryness =
        noise(point / land_size_m, {17, 17}, 4) + (vertex_height(point) - green_centre.z) / 90;
    if (glm::distance(point, glm::vec2{green_centre}) < green_radius_m) {
        return Ground::meadow;
    }
    if (vertex_height(point) > tree_line_m + 6) {
        return Ground::rock;
    }
    if (dryness > 0.8F) {
        return Ground::dry_grass;
    }
    return dryness < 0.4F ? Ground::lush_grass : Ground::meadow;
}

} // namespace

dat::Landblock terrain_of(LandblockId block) {
    const glm::vec2 corner{offset(home_block, block)};
    dat::Landblock land;
    for (std::size_t east = 0; east < dat::terrain_vertices_per_side; ++east) {
        for (std::size_t north = 0; north < dat::terrain_vertices_per_side; ++north) {
            const glm::vec2 point = corner + land_cell_size_m * glm::vec2{east, north};
            const std::size_t index = dat::terrain_index(east, north);
            const unsigned road = distance_to_road(point) < 1 ? 1 : 0;
            land.heights[index] = height_byte(point);
            land.terrain[index] = dat::make_terrain(static_cast<unsigned>(ground_at(point)), road);
        }
    }
    return land;
}

float ground_height(glm::vec2 point) {
    const glm::vec2 corner = glm::floor(point / land_cell_size_m) * land_cell_size_m;
    const float sw = vertex_height(corner);
    const float se = vertex_height(corner + glm::vec2{land_cell_size_m, 0});
    const float nw = vertex_height(corner + glm::vec2{0, land_cell_size_m});
    const float ne = vertex_height(corner + land_cell_size_m);
    const float x = (point.x - corner.x) / land_cell_size_m;
    const float y = (point.y - corner.y) / land_cell_size_m;

    // Both splits are the plane through three corners, plus a share of how far the fourth is off
    // it.
    const float twist = sw + ne - se - nw;
    const float split_sw_to_ne = twist * std::min(x, y);
    const float split_se_to_nw = twist * std::max(0.0F, x + y - 1);
    return sw + x * (se - sw) + y * (nw - sw) + std::min(split_sw_to_ne, split_se_to_nw);
}

bool is_wild(glm::vec2 point) {
    constexpr float verge_m = 10;
    return distance_to_road(point) > verge_m && ground_height(point) < tree_line_m &&
           glm::distance(point, glm::vec2{green_centre}) > green_radius_m * 0.7F;
}

} // namespace acdream::demogen
