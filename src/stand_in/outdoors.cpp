#include "stand_in/outdoors.hpp"

#include "demo/island/grounds.hpp"
#include "demo/island/land.hpp"
#include "demo/island/trees.hpp"
#include "demo/island/weather.hpp"
#include "demo/village/designs.hpp"

#include "acdream/demogen/kit/encoding.hpp"
#include "acdream/demogen/kit/painting.hpp"

namespace acdream::stand_in {
namespace {

constexpr glm::ivec2 terrain_size_px{512};
constexpr glm::vec2 square_middle{96, 72};

void add_terrain_textures(demogen::Assets& assets, dat::TerrainTextures& textures) {
    constexpr std::uint32_t grain_repeats = 4;
    const DataId grain =
        assets.add_texture(blotches(dat::PixelFormat::a8r8g8b8, {128, 128}, {}, 1));
    for (auto& [type, look] : textures.by_type) {
        const dat::Image image =
            blotches(dat::PixelFormat::landscape_rgb, terrain_size_px, {}, type);
        look = {.texture = assets.add_texture(image),
                .tiling = 2,
                .detail_tiling = grain_repeats,
                .detail_texture = grain};
    }
    const auto enlarge = [&](std::vector<dat::BlendMask>& masks, auto distance, float reach) {
        for (dat::BlendMask& mask : masks) {
            const dat::Image image = demogen::paint_with_alpha(terrain_size_px, [&](glm::vec2 uv) {
                return glm::vec4{glm::smoothstep(0.8F * reach, 1.2F * reach, distance(uv))};
            });
            mask.texture =
                assets.add_texture(demogen::stored_as(dat::PixelFormat::landscape_alpha, image));
        }
    };
    enlarge(textures.corner_masks, [](glm::vec2 uv) { return glm::length(uv); }, 0.5F);
    enlarge(textures.side_masks, [](glm::vec2 uv) { return uv.x; }, 0.5F);
    enlarge(textures.road_masks, [](glm::vec2 uv) { return uv.x; }, 0.16F);
}

/// One tree or bush at most, at each of the terrain's vertices.
dat::SceneType add_scenes(demogen::Draft& draft) {
    constexpr std::size_t scene_count = 179;
    constexpr float chance = 0.765F;
    const demogen::Trees trees = demogen::add_trees(draft.assets, draft.materials);
    const std::array plants{trees.oak,  trees.beech, trees.pine,
                            trees.bush, trees.maple, trees.bush};
    dat::SceneType type;
    while (type.scenes.size() < scene_count) {
        const dat::SceneObject plant{.model = plants[type.scenes.size() % plants.size()],
                                     .frequency = chance,
                                     .max_shift_m = {10, 10},
                                     .min_scale = 0.8F,
                                     .max_scale = 1.4F,
                                     .max_rotation_deg = 360};
        type.scenes.push_back(draft.assets.add(dat::Scene{{plant}}));
    }
    return type;
}

/// Each stands alone in a land cell, as servers need, and the rows leave the square open.
void add_houses(demogen::Draft& draft, Stock& stock, demogen::Site& site) {
    constexpr int house_count = 16;
    const demogen::Furniture furniture = demogen::add_furniture(draft);
    const std::array designs{demogen::house::cottage, demogen::house::townhouse,
                             demogen::house::cottage, demogen::house::inn};
    for (int number = 0; number < house_count; ++number) {
        const demogen::house::Style style{stock.materials.next(), stock.materials.next(),
                                          stock.materials.next(), stock.materials.next(),
                                          stock.materials.next()};
        const demogen::house::Plan plan = designs[number / 2 % designs.size()](style, furniture);
        const int row = number / 2;
        const float side = number % 2 == 0 ? -1 : 1;
        const bool is_at_end = row >= 6;
        const glm::vec2 place =
            is_at_end ? glm::vec2{side * 12, row == 6 ? 84 : -36}
                      : glm::vec2{side * (row < 3 ? 36.0F : 60.0F), 24 * (row - 1) + 12};
        const float heading_deg = is_at_end ? (row == 6 ? 180.0F : 0.0F) : -90 * side;
        site.add_building(
            draft.assets, demogen::house::make_shell(draft.materials, plan),
            demogen::house::make_interior(draft.assets, draft.materials, plan),
            {{square_middle + place, town_height_m}, rotation_from_heading(heading_deg)});
    }
}

} // namespace

void add_region(demogen::Draft& draft) {
    constexpr std::uint32_t version = 3;
    dat::Region region{.version = version,
                       .name = "Stand-in",
                       .land = {.heights_m = demogen::height_table()},
                       .calendar = {.day_length_s = 7620,
                                    .days_per_year = 360,
                                    .times_of_day = {{0, 0, "Day"}},
                                    .weekdays = {"Day"},
                                    .seasons = {{.name = "Summer"}}},
                       .flags = dat::Region::has_sky | dat::Region::has_scene_types |
                                dat::Region::has_ambiences,
                       .sky = demogen::add_weather(draft.assets),
                       .ambiences = {dat::Ambience{}},
                       .scene_types = {{}, add_scenes(draft)}};
    demogen::add_grounds(draft.assets, region);
    add_terrain_textures(draft.assets, region.terrain_textures);
    draft.assets.add(dat::region_id, region);
}

dat::Landblock make_land(LandblockId block, bool is_level) {
    constexpr float height_step_m = 0.5F;
    constexpr float hill_height_m = 30;
    constexpr float world_m = 256 * landblock_size_m;
    constexpr unsigned dry_type_count = 16;
    constexpr std::size_t last = dat::terrain_vertices_per_side - 1;
    const glm::vec2 corner{offset(LandblockId{0, 0}, block)};
    dat::Landblock land;
    for (std::size_t east = 0; east <= last; ++east) {
        for (std::size_t north = 0; north <= last; ++north) {
            const glm::vec2 uv = (corner + land_cell_size_m * glm::vec2{east, north}) / world_m;
            // Every border is level, so that it meets a landblock that is built on.
            const auto to_border =
                static_cast<float>(std::min({east, north, last - east, last - north}));
            const float hill = is_level ? 0 : demogen::noise(uv, {300, 300}, 1) * to_border / 4;
            const auto type =
                static_cast<unsigned>(demogen::noise(uv, {256, 256}, 2) * 5 +
                                      demogen::noise(uv, {16, 16}, 3) * dry_type_count);
            const bool is_road = block.x == town_block.x && east == last / 2;
            const bool is_bare = is_level && to_border > 0;
            const std::size_t index = dat::terrain_index(east, north);
            land.heights[index] =
                static_cast<std::uint8_t>((town_height_m + hill * hill_height_m) / height_step_m);
            land.terrain[index] =
                dat::make_terrain(type % dry_type_count, is_road ? 1 : 0, is_bare ? 0 : 1);
        }
    }
    return land;
}

Position town_square() {
    const glm::vec3 place{square_middle - glm::vec2{0, 12}, town_height_m};
    return {land_cell_at(town_block, place).value(), {place}};
}

void add_town(demogen::Draft& draft, Stock& stock) {
    constexpr int prop_count = 223;
    demogen::Site site{town_block};
    add_houses(draft, stock, site);
    // They line the square, and the lanes behind the houses.
    demogen::Dice dice{3};
    for (int number = 0; number < prop_count; ++number) {
        const float side = number % 2 == 0 ? -1 : 1;
        const float lane_m = std::array{20.0F, 46.0F, 74.0F}[number % 3];
        const glm::vec2 place{side * (lane_m + dice.roll(0, 4)), dice.roll(-30, 100)};
        site.add_static(stock.props.next(), {{square_middle + place, town_height_m},
                                             rotation_from_heading(dice.roll(0, 360))});
    }
    site.finish(draft.assets, make_land(town_block, true));
}

} // namespace acdream::stand_in
