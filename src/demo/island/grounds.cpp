#include "demo/island/grounds.hpp"

#include "demo/island/land.hpp"

#include "acdream/demogen/kit/encoding.hpp"
#include "acdream/demogen/kit/painting.hpp"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <algorithm>
#include <numeric>

namespace acdream::demogen {
namespace {

using glm::mix;
using glm::smoothstep;
using Painter = std::function<Rgb(glm::vec2)>;

constexpr std::uint32_t terrain_type_count = 32;
constexpr std::uint32_t ground_px = 256;
constexpr int mask_px = 128;

/// Soft patches, short strokes, and a flower in `flower_share` of all places.
Painter grass(std::uint32_t dark, std::uint32_t light, float flower_share) {
    return [dark = rgb(dark), light = rgb(light), flower_share](glm::vec2 uv) {
        constexpr float flower_places = 128;
        const float shade = 0.2F * noise(uv, {4, 4}, 1) + 0.3F * noise(uv, {17, 19}, 2) +
                            0.22F * noise(uv, {47, 53}, 5) + 0.28F * noise(uv, {128, 128}, 3);
        const bool has_flower = random_at(glm::ivec2{uv * flower_places}, 4) < flower_share;
        return mix(mix(dark, light, shade), rgb(0xF7F0B8), has_flower ? 0.6F : 0);
    };
}

Rgb bare_rock(glm::vec2 uv) {
    const glm::vec2 warp{noise(uv, {9, 9}, 11), noise(uv, {9, 9}, 12)};
    const Piece slab = cobble_at(uv + 0.05F * warp, {6, 6}, 10);
    const float shade = 0.35F * slab.random + 0.65F * clouds(uv, {11, 11}, 13);
    return mix(rgb(0x807C7C), rgb(0xC8BCA6), shade) *
           (0.76F + 0.24F * smoothstep(0.0F, 0.1F, slab.to_edge));
}

/// Fine grain, with pebbles here and there.
Painter earth(std::uint32_t dark, std::uint32_t light) {
    return [dark = rgb(dark), light = rgb(light)](glm::vec2 uv) {
        const float pebble = smoothstep(0.8F, 0.95F, noise(uv, {110, 110}, 23));
        return mix(dark, light,
                   0.75F * clouds(uv, {8, 8}, 20) + 0.25F * noise(uv, {128, 128}, 24) +
                       0.4F * pebble);
    };
}

/// A net of light over the bed.
Painter water(std::uint32_t dark, std::uint32_t light) {
    return [dark = rgb(dark), light = rgb(light)](glm::vec2 uv) {
        const glm::vec2 warp{noise(uv, {12, 12}, 31), noise(uv, {12, 12}, 32)};
        const float net =
            1 - smoothstep(0.0F, 0.12F, cobble_at(uv + 0.06F * warp, {9, 13}, 30).to_edge);
        return mix(dark, light, 0.35F * net + 0.5F * noise(uv, {5, 9}, 33));
    };
}

/// A mask that covers what lies within `reach` of something. Its edge wanders, but comes back to
/// exactly that at the cell's border, where it must meet the next cell's.
dat::BlendMask add_mask(Assets& assets, std::uint32_t corners, float (*distance)(glm::vec2 uv),
                        float reach, std::uint32_t seed) {
    const auto painter = [=](glm::vec2 uv) {
        const glm::vec2 to_border = glm::min(uv, 1.0F - uv);
        const float freedom = smoothstep(0.0F, 0.14F, std::min(to_border.x, to_border.y));
        const float wander = 0.7F * freedom * (clouds(uv, {4, 4}, seed) - 0.5F) +
                             0.2F * (noise(uv, {40, 40}, 9) - 0.5F);
        return glm::vec4{smoothstep(0.88F, 1.12F, distance(uv) / reach + wander)};
    };
    const dat::Image image = paint_with_alpha({mask_px, mask_px}, painter);
    return {corners, assets.add_texture(stored_as(dat::PixelFormat::landscape_alpha, image))};
}

/// Under the codes that retail's have.
void add_masks(Assets& assets, dat::TerrainTextures& textures) {
    constexpr std::uint32_t north_west = 8;
    constexpr std::uint32_t west_side = 9;
    constexpr std::uint32_t diagonal = 10;
    constexpr float half = 0.5F;
    constexpr float road = 3.9F / land_cell_size_m;
    const auto from_corner = [](glm::vec2 uv) {
        return glm::length(uv);
    };
    const auto from_side = [](glm::vec2 uv) {
        return uv.x;
    };
    for (std::uint32_t seed = 1; seed <= 4; ++seed) {
        textures.corner_masks.push_back(add_mask(assets, north_west, from_corner, half, 10 * seed));
    }
    textures.side_masks = {add_mask(assets, west_side, from_side, half, 50)};
    textures.road_masks = {
        add_mask(assets, west_side, from_side, road, 60),
        add_mask(
            assets, diagonal, [](glm::vec2 uv) { return std::abs(uv.x - uv.y); }, road, 70),
        add_mask(assets, north_west, [](glm::vec2 uv) { return uv.x + uv.y; }, road, 80)};
}

} // namespace

void add_grounds(Assets& assets, dat::Region& region) {
    const auto texture = [&assets](const Painter& painter, std::uint32_t repeats) {
        const dat::Image image =
            stored_as(dat::PixelFormat::landscape_rgb, paint(ground_px, painter));
        return dat::TerrainTexture{assets.add_texture(image), repeats};
    };
    // Readers index these tables by any five bits of a vertex, so they are full.
    dat::Table<std::uint32_t, dat::TerrainTexture>& textures = region.terrain_textures.by_type;
    const dat::TerrainTexture meadow = texture(grass(0x558C32, 0xAECB58, 0.006F), 4);
    dat::TerrainType plain{"Meadow", opaque(0x80AC45),
                           std::vector<std::uint32_t>(region.scene_types.size())};
    std::iota(plain.scene_types.begin(), plain.scene_types.end(), 0);
    for (std::uint32_t type = 0; type < terrain_type_count; ++type) {
        textures.push_back({type, meadow});
        region.terrain_types.push_back(plain);
    }
    const auto define = [&](Ground ground, const char* name, const Painter& painter,
                            std::uint32_t repeats) {
        const auto type = static_cast<std::uint32_t>(ground);
        region.terrain_types[type].name = name;
        region.terrain_types[type].map_colour = to_colour(painter({0, 0}));
        textures[type].value = texture(painter, repeats);
    };
    define(Ground::lush_grass, "Lush grass", grass(0x448234, 0x92BE52, 0.002F), 4);
    define(Ground::dry_grass, "Dry grass", grass(0x749A3A, 0xCAD068, 0.008F), 4);
    define(Ground::forest_floor, "Forest floor", grass(0x2E5E30, 0x7C9A46, 0), 4);
    define(Ground::rock, "Rock", bare_rock, 1);
    define(Ground::snow, "Snow", earth(0xD4DEF0, 0xFAFCFF), 1);
    define(Ground::sand, "Sand", earth(0xDCC490, 0xF6E6BC), 4);
    define(Ground::shallows, "Shallows", water(0x34A6B4, 0x84DCD4), 2);
    define(Ground::deep_sea, "Deep sea", water(0x2078AC, 0x3C9CC4), 1);
    textures.push_back({dat::road_terrain_type, texture(earth(0xAC8A58, 0xDCC08C), 4)});
    region.terrain_textures.blended_size_px = ground_px;
    add_masks(assets, region.terrain_textures);
}

} // namespace acdream::demogen
