#include "demo/island/land.hpp"

#include "acdream/demogen/kit/painting.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::demogen {
namespace {

using glm::smoothstep;

constexpr glm::vec2 island_centre{168, 640};
constexpr float island_radius_m = 800;
constexpr glm::vec2 summit{240, 720};
constexpr float sea_level_m = 2;
constexpr float windmill_height_m = 44;
constexpr float tree_line_m = 105;
constexpr float snow_line_m = 165;

// Roads run between terrain vertices, along an axis or a diagonal.
constexpr std::array<glm::vec2, 10> ring_road_points{{crossroads,
                                                      {408, 72},
                                                      {648, 312},
                                                      {648, 936},
                                                      {408, 1176},
                                                      {-72, 1176},
                                                      {-312, 936},
                                                      {-312, 312},
                                                      {-72, 72},
                                                      crossroads}};
constexpr std::array<glm::vec2, 2> shore_road{{dungeon_gate, {168, -72}}};
constexpr std::array<glm::vec2, 3> lighthouse_road{{{360, 72}, {360, -48}, {432, -120}}};
constexpr std::array<glm::vec2, 3> mill_road{{{0, 72}, {0, 192}, {24, 216}}};

float distance_to(std::span<const glm::vec2> road, glm::vec2 point) {
    float nearest = island_radius_m;
    for (std::size_t i = 1; i < road.size(); ++i) {
        const glm::vec2 leg = road[i] - road[i - 1];
        const float share = glm::dot(point - road[i - 1], leg) / glm::dot(leg, leg);
        nearest = std::min(nearest,
                           glm::distance(point, road[i - 1] + leg * std::clamp(share, 0.0F, 1.0F)));
    }
    return nearest;
}

float distance_to_road(glm::vec2 point) {
    return std::min({distance_to(ring_road_points, point), distance_to(shore_road, point),
                     distance_to(lighthouse_road, point), distance_to(mill_road, point)});
}

float distance_to_village(glm::vec2 point) {
    return glm::distance(point, glm::clamp(point, village_south_west, village_north_east));
}

/// Smooth bumps about `size_m` across, from -0.5 to 0.5.
float bumps(glm::vec2 point, float size_m, std::uint32_t seed) {
    constexpr int period = 256;
    return noise(point / (size_m * period), {period, period}, seed) - 0.5F;
}

/// 1 at the centre, fading smoothly to 0 at the radius.
float mound(glm::vec2 point, glm::vec2 centre, float radius_m) {
    return 1 - smoothstep(0.0F, radius_m, glm::distance(point, centre));
}

/// How far from the coast; negative at sea.
float inland_m(glm::vec2 point) {
    const float wildness = 1 - mound(point, beach, 420);
    const float coves = wildness * (130 * bumps(point, 260, 1) + 50 * bumps(point, 90, 2));
    const float bay = 24 * mound(point, beach, 200);
    const float mainland = island_radius_m - glm::distance(point, island_centre) + coves - bay;
    const float headland = 85 - distance_to(std::array{lighthouse_site, glm::vec2{400, 0}}, point);
    return std::max(mainland, headland);
}

/// 1 where the coast is a cliff, and 0 where it is a beach.
float cliffiness(glm::vec2 point) {
    return std::max({smoothstep(0.2F, 0.5F, mound(point, lighthouse_site, 260)),
                     smoothstep(620.0F, 800.0F, point.x), smoothstep(1150.0F, 1300.0F, point.y)});
}

float height_m(glm::vec2 point) {
    const float inland = inland_m(point);
    const float coast =
        glm::mix(0.5F * smoothstep(0.0F, 10.0F, inland) + 17 * smoothstep(15.0F, 190.0F, inland),
                 30 * smoothstep(14.0F, 36.0F, inland), cliffiness(point));
    const float swells = 20 * bumps(point, 170, 3) + 7 * bumps(point, 64, 4);
    const float peak = mound(point, summit, 400);
    const float ridges = 1 - 2 * std::abs(bumps(point, 130, 5));
    const float hills = 36 * mound(point, hilltop + glm::vec2{-12, 14}, 130) +
                        22 * mound(point, {-150, 760}, 200) + 26 * mound(point, {400, 330}, 170) +
                        peak * (70 + 75 * peak * peak + 55 * ridges);
    const float wild = sea_level_m + coast + (swells + hills) * smoothstep(60.0F, 220.0F, inland);
    const float terraced = glm::mix(windmill_height_m, wild,
                                    smoothstep(24.0F, 60.0F, glm::distance(point, windmill_site)));
    return glm::mix(village_height_m, terraced,
                    smoothstep(0.0F, 70.0F, distance_to_village(point)));
}

std::uint8_t height_byte(glm::vec2 point) {
    static const std::array<float, 256> heights = height_table();
    constexpr float half_step_m = 0.25F;
    return static_cast<std::uint8_t>(
        std::lower_bound(heights.begin(), heights.end() - 1, height_m(point) - half_step_m) -
        heights.begin());
}

float vertex_height(glm::vec2 point) {
    static const std::array<float, 256> heights = height_table();
    return heights[height_byte(point)];
}

/// Water there would be drawn half way up the cliff.
bool is_under_cliff(glm::vec2 point) {
    constexpr float highest_beach_m = sea_level_m + 2;
    for (int i = 0; i < 9; ++i) {
        if (height_m(point + land_cell_size_m * glm::vec2{i % 3 - 1, i / 3 - 1}) >
            highest_beach_m) {
            return true;
        }
    }
    return false;
}

struct Cover {
    Ground ground = Ground::meadow;
    Growth growth = Growth::nothing;
};

Cover inland_cover(glm::vec2 point, float height) {
    const float nearest_clearing_m = std::min(
        {distance_to_village(point), glm::distance(point, hilltop) - 40,
         glm::distance(point, windmill_site) - 30, glm::distance(point, lighthouse_site) - 60});
    const float woodedness = bumps(point, 230, 6) + 0.4F * bumps(point, 70, 7) +
                             0.5F * mound(point, {230, 260}, 130) +
                             0.4F * mound(point, {-60, 170}, 110) - mound(point, {130, -20}, 190);
    if (woodedness > 0.06F && nearest_clearing_m > 12 && inland_m(point) > 70) {
        return {Ground::forest_floor, height + 30 * bumps(point, 90, 8) > 46
                                          ? Growth::pine_wood
                                          : Growth::broadleaf_wood};
    }
    const float dryness = bumps(point, 80, 9) + (height - village_height_m) / 160;
    const Ground damp_grass = dryness < -0.14F ? Ground::lush_grass : Ground::meadow;
    const bool is_kept_clear =
        distance_to_village(point) < 1 || point == windmill_site || point == lighthouse_site;
    return {dryness > 0.22F ? Ground::dry_grass : damp_grass,
            is_kept_clear ? Growth::nothing : Growth::meadow};
}

Cover cover_at(glm::vec2 point) {
    const float inland = inland_m(point);
    if (inland < -60 || (inland < 0 && !is_under_cliff(point))) {
        return {inland < -75 ? Ground::deep_sea : Ground::shallows};
    }
    const float height = height_m(point);
    if (height > snow_line_m) {
        return {Ground::snow, Growth::crags};
    }
    if (height + 30 * bumps(point, 60, 10) > tree_line_m ||
        (cliffiness(point) > 0.4F && inland < 50)) {
        return {Ground::rock, Growth::crags};
    }
    if (height < sea_level_m + 2.5F) {
        return {Ground::sand, Growth::shore};
    }
    return inland_cover(point, height);
}

} // namespace

std::array<float, 256> height_table() {
    constexpr float even_steps = 200;
    std::array<float, 256> heights{};
    for (std::size_t i = 0; i < heights.size(); ++i) {
        const float past_even = std::max(0.0F, static_cast<float>(i) - even_steps);
        heights[i] = 0.5F * static_cast<float>(i) + past_even * past_even / 32;
    }
    return heights;
}

dat::Landblock terrain_of(LandblockId block) {
    const glm::vec2 corner{offset(home_block, block)};
    dat::Landblock land;
    for (std::size_t east = 0; east < dat::terrain_vertices_per_side; ++east) {
        for (std::size_t north = 0; north < dat::terrain_vertices_per_side; ++north) {
            const glm::vec2 point = corner + land_cell_size_m * glm::vec2{east, north};
            const std::size_t index = dat::terrain_index(east, north);
            const Cover cover = cover_at(point);
            land.heights[index] = height_byte(point);
            land.terrain[index] = dat::make_terrain(static_cast<unsigned>(cover.ground),
                                                    distance_to_road(point) < 1 ? 1 : 0,
                                                    static_cast<unsigned>(cover.growth));
        }
    }
    return land;
}

glm::vec3 on_ground(glm::vec2 point) {
    const glm::vec2 corner = glm::floor(point / land_cell_size_m) * land_cell_size_m;
    const float sw = vertex_height(corner);
    const float se = vertex_height(corner + glm::vec2{land_cell_size_m, 0});
    const float nw = vertex_height(corner + glm::vec2{0, land_cell_size_m});
    const float ne = vertex_height(corner + land_cell_size_m);
    const float x = (point.x - corner.x) / land_cell_size_m;
    const float y = (point.y - corner.y) / land_cell_size_m;
    // Each split is the plane through three corners, plus a share of how far the fourth is off it.
    const float twist = sw + ne - se - nw;
    const float split_sw_to_ne = twist * std::min(x, y);
    const float split_se_to_nw = twist * std::max(0.0F, x + y - 1);
    return {point, sw + x * (se - sw) + y * (nw - sw) + std::min(split_sw_to_ne, split_se_to_nw)};
}

std::span<const glm::vec2> ring_road() {
    return ring_road_points;
}

} // namespace acdream::demogen
