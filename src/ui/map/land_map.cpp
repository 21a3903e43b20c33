#include "ui/map/land_map.hpp"

#include "acdream/dat/landblock.hpp"

#include <algorithm>

namespace acdream::ui {
namespace {

constexpr int blocks_per_tile = 15;
constexpr int cells_per_tile = blocks_per_tile * land_cells_per_side;
constexpr int tiles_per_side = landblocks_per_side / blocks_per_tile;
constexpr int new_tiles_per_frame = 3;

/// From here on the loaded land's roads and buildings are drawn as shapes.
constexpr float shapes_from_px_per_cell = 5;

constexpr glm::vec3 deep_sea{30, 62, 104};
constexpr glm::vec3 road_tint{214, 196, 150};

std::optional<dat::Landblock> read_landblock(const dat::Library& library, glm::ivec2 block) {
    try {
        return library.find<dat::Landblock>(dat::landblock_id(
            {static_cast<std::uint8_t>(block.x), static_cast<std::uint8_t>(block.y)}));
    } catch (const DecodeError&) {
        return std::nullopt; // The world says so in the log, if the player goes there.
    }
}

/// Hills are lit from the north-west, as on any map.
glm::vec3 colour_at(const world::Region& region, const dat::Landblock& land, glm::ivec2 vertex) {
    const auto height_m = [&](glm::ivec2 at) {
        at = glm::clamp(at, 0, land_cells_per_side);
        return region.land.heights_m.at(land.heights.at(dat::terrain_index(at.x, at.y)));
    };
    const dat::Terrain cover = land.terrain.at(dat::terrain_index(vertex.x, vertex.y));
    glm::vec3 colour{128};
    if (cover.type() < region.terrain_types.size()) {
        const dat::Colour own = region.terrain_types[cover.type()].map_colour;
        colour = {own.red, own.green, own.blue};
    }
    const glm::ivec2 to_sun{-1, 1};
    const float span = std::min(vertex.x, vertex.y) == 0 ? 1 : 2;
    const float slope =
        (height_m(vertex - to_sun) - height_m(vertex + to_sun)) / (span * land_cell_size_m);
    colour *= std::clamp(1 + 0.7F * slope, 0.55F, 1.35F);
    return cover.road() != 0 ? glm::mix(colour, road_tint, 0.5F) : colour;
}

/// It has a pixel on each of its edges, so that neighbours meet without a seam.
dat::Pixels make_tile(const client::Client& client, glm::ivec2 tile, int step) {
    const int side = cells_per_tile / step + 1;
    dat::Pixels pixels{static_cast<std::uint32_t>(side), static_cast<std::uint32_t>(side)};
    pixels.rgba.assign(std::size_t{4} * side * side, 255);
    for (int number = 0; number < blocks_per_tile * blocks_per_tile; ++number) {
        const glm::ivec2 block{number / blocks_per_tile, number % blocks_per_tile};
        const std::optional land = read_landblock(client.library(), tile * blocks_per_tile + block);
        for (int east = 0; east <= land_cells_per_side; east += step) {
            for (int north = 0; north <= land_cells_per_side; north += step) {
                const glm::vec3 colour =
                    land ? colour_at(client.region(), *land, {east, north}) : deep_sea;
                const glm::ivec2 at =
                    (block * land_cells_per_side + glm::ivec2{east, north}) / step;
                const std::size_t first = std::size_t{4} * ((side - 1 - at.y) * side + at.x);
                for (int channel = 0; channel < 3; ++channel) {
                    pixels.rgba[first + channel] =
                        static_cast<std::uint8_t>(std::min(colour[channel], 255.0F));
                }
            }
        }
    }
    return pixels;
}

void paint_tile(const MapView& map, glm::ivec2 tile, Picture& picture) {
    const MapPoint corner = tile * cells_per_tile;
    const float inset = 0.5F / static_cast<float>(picture->width);
    window_layer().AddImage(imgui::texture_id(picture),
                            px(map.pixel_of(corner + MapPoint{0, cells_per_tile})),
                            px(map.pixel_of(corner + MapPoint{cells_per_tile, 0})), {inset, inset},
                            {1 - inset, 1 - inset});
}

void paint_roads(const MapView& map, const world::Landblock& block) {
    constexpr float road_width_cells = 0.3F;
    const auto is_road = [&block](glm::ivec2 at) {
        return at.x <= land_cells_per_side && at.y >= 0 && at.y <= land_cells_per_side &&
               block.terrain.cover({at.x, at.y}).road() != 0;
    };
    const auto pixel_of = [&](glm::ivec2 at) {
        return map.pixel_in(block.id, glm::vec2{at} * land_cell_size_m);
    };
    for (int number = 0; number < static_cast<int>(dat::terrain_vertex_count); ++number) {
        const glm::ivec2 from{number / (land_cells_per_side + 1),
                              number % (land_cells_per_side + 1)};
        for (const glm::ivec2 step : {glm::ivec2{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
            // A diagonal is a road only where it cuts no corner of one.
            const bool cuts_corner =
                step.x * step.y != 0 && is_road(from + step) &&
                (is_road(from + glm::ivec2{step.x, 0}) || is_road(from + glm::ivec2{0, step.y}));
            if (is_road(from) && is_road(from + step) && !cuts_corner) {
                window_layer().AddLine(pixel_of(from), pixel_of(from + step), rgb(0xD6C496),
                                       road_width_cells * map.px_per_cell);
            }
        }
    }
}

void paint_buildings(const MapView& map, const world::Landblock& block) {
    for (const std::size_t index : block.outdoor_statics) {
        const world::StaticObject& object = block.statics[index];
        if (!object.is_shell) {
            continue;
        }
        const auto& [low, high] = object.model->solid_box;
        const auto corner = [&](float x, float y) {
            return map.pixel_in(block.id,
                                to_parent(object.frame, glm::vec3{x, y, 0} * object.scale));
        };
        const std::array corners{corner(low.x, low.y), corner(low.x, high.y),
                                 corner(high.x, high.y), corner(high.x, low.y)};
        window_layer().AddQuadFilled(corners[0], corners[1], corners[2], corners[3], rgb(0x9A5A3A));
        window_layer().AddQuad(corners[0], corners[1], corners[2], corners[3], colour::dark_wood);
    }
}

void paint_loaded_land(const world::World& world, const MapView& map) {
    const float block_px = map.px_per_cell * land_cells_per_side;
    for (const auto paint : {paint_roads, paint_buildings}) {
        for (const auto& [id, block] : world.landblocks()) {
            const Box box{vec(map.pixel_in(id, {0, landblock_size_m})), glm::vec2{block_px}};
            if (block && box.grown(glm::vec2{map.px_per_cell}).overlaps(map.box)) {
                paint(map, *block);
            }
        }
    }
}

} // namespace

void LandMap::paint(const client::Client& client, const MapView& map) {
    const auto tile_at = [&map](glm::vec2 share) {
        const glm::ivec2 tile{glm::floor(map.point_at(map.box.at(share)) / float{cells_per_tile})};
        return glm::clamp(tile, 0, tiles_per_side - 1);
    };
    constexpr int coarse_step = 4;
    const int step = map.px_per_cell < 0.6F ? coarse_step : 1;
    const glm::ivec2 first = tile_at({0, 1});
    const glm::ivec2 last = tile_at({1, 0});
    // The coarse ones are small enough to keep.
    std::erase_if(tiles_, [&](const auto& entry) {
        const auto [east, north, own_step] = entry.first;
        return own_step == 1 && (east < first.x - 1 || east > last.x + 1 || north < first.y - 1 ||
                                 north > last.y + 1);
    });
    int new_tiles = 0;
    for (int north = last.y; north >= first.y; --north) {
        for (int east = first.x; east <= last.x; ++east) {
            Picture& picture = tiles_[{east, north, step}];
            if (!picture && new_tiles < new_tiles_per_frame) {
                picture = std::make_shared<dat::Pixels>(make_tile(client, {east, north}, step));
                ++new_tiles;
            }
            if (picture) {
                paint_tile(map, {east, north}, picture);
            }
        }
    }
    if (map.px_per_cell >= shapes_from_px_per_cell) {
        paint_loaded_land(client.world(), map);
    }
}

} // namespace acdream::ui
