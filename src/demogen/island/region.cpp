#include "region.hpp"

#include "acdream/dat/region.hpp"
#include "acdream/demogen/kit/painting.hpp"

namespace acdream::demogen {
namespace {

using glm::mix;
using glm::smoothstep;
using Painter = std::function<Rgb(glm::vec2)>;

constexpr std::uint32_t terrain_type_count = 32;
constexpr std::uint32_t ground_texture_px = 256;
constexpr std::uint32_t tiles_per_land_cell = 3;

/// Soft patches, short strokes, and a flower in `flower_share` of all places.
Painter grass(std::uint32_t dark, std::uint32_t light, float flower_share) {
    return [dark = rgb(dark), light = rgb(light), flower_share](glm::vec2 uv) {
        constexpr int flower_places = 85;
        const float shade = 0.3F * noise(uv, {5, 5}, 1) + 0.3F * noise(uv, {19, 23}, 2) +
                            0.4F * noise(uv, {110, 60}, 3);
        const Rgb blades = mix(dark, light, shade);
        const glm::vec2 place = uv * static_cast<float>(flower_places);
        if (random_at(glm::ivec2{place}, 4) >= flower_share) {
            return blades;
        }
        const float petal = 1 - smoothstep(0.1F, 0.5F, glm::length(glm::fract(place) - 0.5F));
        return mix(blades, rgb(0xF7EBA8), petal);
    };
}

Rgb bare_rock(glm::vec2 uv) {
    const Piece slab = cobble_at(uv, {6, 6}, 10);
    const float shade = 0.35F * slab.random + 0.65F * clouds(uv, {7, 7}, 13);
    return mix(rgb(0x6C7350), mix(rgb(0x7F7A6C), rgb(0xB8AE98), shade),
               smoothstep(0.0F, 0.08F, slab.to_edge));
}

Rgb dirt_road(glm::vec2 uv) {
    const Rgb earth = mix(rgb(0x9A7A4E), rgb(0xCDB07C), clouds(uv, {7, 7}, 20));
    return mix(earth, rgb(0xDCCFB2), smoothstep(0.82F, 0.95F, noise(uv, {90, 90}, 23)));
}

void add_grounds(Assets& assets, dat::Region& region) {
    const auto texture = [&assets](const Painter& painter) {
        return dat::TerrainTexture{assets.add_texture(paint(ground_texture_px, painter)),
                                   tiles_per_land_cell};
    };
    dat::Table<std::uint32_t, dat::TerrainTexture>& textures = region.terrain_textures.by_type;
    const auto define = [&](Ground ground, const char* name, std::uint32_t map_rgb,
                            const Painter& painter) {
        const auto type = static_cast<std::uint32_t>(ground);
        region.terrain_types[type].name = name;
        region.terrain_types[type].map_colour = opaque(map_rgb);
        textures[type].value = texture(painter);
    };

    // Readers index these tables by any five bits of a vertex, so they are full. Each type names
    // the one scene type, which is empty: all scenery here is placed as static objects.
    region.scene_types = {dat::SceneType{}};
    region.terrain_types.assign(terrain_type_count, {.name = "Unused", .scene_types = {0}});
    textures.resize(terrain_type_count);
    define(Ground::meadow, "Meadow", 0x74A03E, grass(0x55862F, 0x9CBC50, 0.012F));
    const dat::TerrainTexture meadow = textures[static_cast<std::size_t>(Ground::meadow)].value;
    for (std::uint32_t type = 0; type < terrain_type_count; ++type) {
        textures[type] = {type, meadow};
    }
    define(Ground::lush_grass, "Lush grass", 0x548A38, grass(0x3C702C, 0x76A644, 0.003F));
    define(Ground::dry_grass, "Dry grass", 0xA3AB52, grass(0x7E9440, 0xC8C268, 0.006F));
    define(Ground::rock, "Rock", 0x9B9482, bare_rock);
    textures.push_back({dat::road_terrain_type, texture(dirt_road)});
    region.terrain_textures.blended_size_px = ground_texture_px;
}

/// One key holds all day, so it is always a fine afternoon.
dat::Sky fine_afternoon() {
    const dat::SkyKey light{.sun_brightness = 0.8F,
                            .sun_heading_deg = 215,
                            .sun_pitch_deg = 42,
                            .sun_colour = opaque(0xFFEBC8),
                            .ambient_brightness = 0.52F,
                            .ambient_colour = opaque(0xE4EAFF),
                            .fog_start_m = 120,
                            .fog_end_m = 700,
                            .fog_colour = opaque(0xC9DDE8),
                            .has_fog = 1};
    return {.tick_s = 1, .light_tick_s = 1, .days = {{1, "Fine", {}, {light}}}};
}

} // namespace

void add_region(Assets& assets) {
    dat::Region region{.name = "Larkmead",
                       .calendar = {.year_at_zero = 1,
                                    .day_length_s = 7620,
                                    .days_per_year = 360,
                                    .era = "of the Meadow",
                                    .times_of_day = {{.name = "Afternoon"}},
                                    .weekdays = {"Restday"},
                                    .seasons = {{.name = "Summer"}}},
                       .flags = dat::Region::has_sky | dat::Region::has_scene_types |
                                dat::Region::has_ambiences,
                       .sky = fine_afternoon(),
                       .ambiences = {dat::Ambience{}}};
    for (std::size_t i = 0; i < region.land.heights_m.size(); ++i) {
        region.land.heights_m[i] = height_step_m * static_cast<float>(i);
    }
    add_grounds(assets, region);
    assets.add(dat::region_id, region);
}

} // namespace acdream::demogen
