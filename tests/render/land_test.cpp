#include "render/studio.hpp"
#include "support/cottage_reference.hpp"
#include "support/worlds.hpp"

#include "acdream/demogen/kit/painting.hpp"

#include <set>

namespace acdream {
namespace {

using test::About;

constexpr glm::ivec3 sky{255, 0, 255};
constexpr std::array<std::uint32_t, 4> ground_colours{0xC80000, 0x00C800, 0x0000C8, 0xC8C800};
constexpr std::uint32_t road_colour = 0x646464;

About about(std::uint32_t rgb, float light = 1) {
    return {glm::vec3{rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF} * light, 4};
}

/// A mask that lets the overlay show in the quarters that its code names.
dat::BlendMask quarter_mask(test::Yard& yard, std::uint32_t corners) {
    constexpr std::uint32_t side = 64;
    dat::Image image{0, side, side, dat::PixelFormat::landscape_alpha};
    for (std::uint32_t pixel = 0; pixel < side * side; ++pixel) {
        const bool is_north = pixel / side < side / 2;
        const bool is_west = pixel % side < side / 2;
        const std::uint32_t north_bit = is_west ? 8 : 4;
        const std::uint32_t south_bit = is_west ? 1 : 2;
        const bool is_covered = (corners & (is_north ? north_bit : south_bit)) != 0;
        image.data.push_back(static_cast<std::byte>(is_covered ? 0 : 255));
    }
    return {corners, yard.add_texture(image)};
}

/// Four kinds of ground and a road, each of one colour, with masks of retail's codes.
void paint_land(test::Yard& yard) {
    dat::TerrainTextures& textures = yard.region.terrain_textures;
    const auto add = [&](std::uint32_t type, std::uint32_t rgb) {
        const auto colour = [rgb](glm::vec2 /*uv*/) {
            return demogen::rgb(rgb);
        };
        textures.by_type.push_back({type, {yard.add_texture(demogen::paint(4, colour))}});
    };
    for (std::uint32_t type = 0; type < ground_colours.size(); ++type) {
        add(type, ground_colours[type]);
    }
    add(dat::road_terrain_type, road_colour);
    textures.corner_masks = {quarter_mask(yard, 8), quarter_mask(yard, 8)};
    textures.side_masks = {quarter_mask(yard, 9)};
    textures.road_masks = {quarter_mask(yard, 9), quarter_mask(yard, 10), quarter_mask(yard, 8)};
}

/// Looking straight down on a square of level ground, with north up.
scene::Scene from_above(const test::Yard& yard, const world::World& world, glm::vec3 position,
                        float side_m) {
    const camera::Eye eye{.arm_end = {yard.at(position).cell, position},
                          .position = position,
                          .forward = -world_up,
                          .up = local_forward,
                          .lens = {2 * std::atan(side_m / 2 / position.z), 16.0F / 9, 1}};
    scene::Scene scene = scene::build_world_scene(world, eye, {.view_distance_m = 1e5F});
    test::light_evenly(scene, 1, sky);
    return scene;
}

/// Checks the middle of each quarter of the sixteen land cells round a point.
void check_quarters(const dat::Landblock& land, const scene::Scene& scene,
                    const test::Picture& picture) {
    for (int quarter = 0; quarter < 64; ++quarter) {
        const glm::ivec2 steps{quarter / 8, quarter % 8};
        const glm::vec2 point = glm::vec2{scene.eye.position} - 42.0F + 12.0F * glm::vec2{steps};
        const glm::ivec2 nearest = glm::round(point / land_cell_size_m);
        const dat::Terrain cover = land.terrain[dat::terrain_index(nearest.x, nearest.y)];
        CAPTURE(point.x, point.y);
        CHECK(picture.at(test::pixel_showing(scene.eye, {point, 0})) ==
              about(cover.road() != 0 ? road_colour : ground_colours[cover.type()]));
    }
}

TEST_CASE("each corner of a land cell shows its own ground or road, near and far", "[render]") {
    test::Yard yard;
    paint_land(yard);
    std::mt19937 random{GENERATE(1U, 2U)};
    for (dat::Terrain& cover : yard.terrain.terrain) {
        const auto type = static_cast<unsigned>(random() % ground_colours.size());
        cover = dat::make_terrain(type, random() % 5 < 2 ? 1 : 0);
    }
    const world::World& world = yard.load();
    test::Studio studio{yard.assets->region()};
    for (const float height_m : {100.0F, 600.0F}) {
        for (const glm::vec2 middle : {glm::vec2{48, 48}, {144, 48}, {48, 144}, {144, 144}}) {
            CAPTURE(height_m);
            const scene::Scene scene = from_above(yard, world, {middle, height_m}, 96);
            check_quarters(yard.terrain, scene, studio.shoot(scene));
        }
    }
}

TEST_CASE("ground of retail's size keeps its colours in a software renderer's five bits",
          "[render]") {
    constexpr std::uint32_t side = 512;
    constexpr std::uint8_t between_steps = 103; // Five bits give 99 or 107.
    test::Yard yard;
    const DataId texture =
        yard.add_texture({0, side, side, dat::PixelFormat::landscape_rgb,
                          Bytes(std::size_t{3} * side * side, std::byte{between_steps})});
    yard.region.terrain_textures.by_type.push_back({0, {texture}});
    const world::World& world = yard.load();
    world::Region region = yard.assets->region();
    for (std::uint32_t type = 1; type <= dat::road_terrain_type; ++type) {
        region.terrain_looks[type] = {std::make_shared<world::Material>()};
    }
    test::Studio studio{region};
    const test::Picture picture = studio.shoot(from_above(yard, world, {96, 96, 100}, 96));
    glm::vec3 sum{0};
    for (int pixel = 0; pixel < 400; ++pixel) {
        sum += picture.at({70 + pixel % 20, 35 + pixel / 20});
    }
    CHECK(glm::ivec3{glm::round(sum / 400.0F)} == About{glm::vec3{between_steps}, 1});
}

TEST_CASE("the land takes the sun by its angle, and fog by its distance", "[render]") {
    test::Yard yard;
    paint_land(yard);
    const world::World& world = yard.load();
    test::Studio studio{yard.assets->region()};
    scene::Scene scene = from_above(yard, world, {96, 96, 100}, 10);
    scene.daylight.land_ambient = glm::vec3{0.2F};
    scene.daylight.sun_colour = glm::vec3{0.5F};
    scene.daylight.to_sun = {0.8F, 0, 0.6F};
    CHECK(studio.shoot(scene).middle() == About{{100, 0, 0}});

    scene.daylight.fog_colour = {0, 0.8F, 0};
    scene.daylight.fog_start_m = 75;
    scene.daylight.fog_end_m = 175;
    CHECK(studio.shoot(scene).middle() == About{{75, 51, 0}});
}

TEST_CASE("no sky shows between landblocks that are drawn in different detail", "[render]") {
    test::Yard yard;
    paint_land(yard);
    std::mt19937 random{3};
    constexpr std::size_t up_to_the_east_border = dat::terrain_index(8, 0);
    for (std::size_t vertex = 0; vertex < up_to_the_east_border; ++vertex) {
        yard.terrain.heights[vertex] = random() % 4;
    }
    const world::World& world = yard.load();
    test::Studio studio{yard.assets->region()};
    std::set<int> triangle_counts;
    for (const float height_m : {150.0F, 400.0F, 3500.0F}) {
        const test::Picture picture =
            studio.shoot(from_above(yard, world, {191, 96, height_m}, 150));
        int gaps = 0;
        for (int pixel = 0; pixel < test::picture_size.x * test::picture_size.y; ++pixel) {
            gaps += picture.at({pixel % test::picture_size.x, pixel / test::picture_size.x}) == sky
                        ? 1
                        : 0;
        }
        CHECK(gaps == 0);
        triangle_counts.insert(picture.counts.triangles);
    }
    CHECK(triangle_counts.size() == 3);
}

/// A house on rough ground, seen through its door from within.
test::Picture picture_in(LandblockId block) {
    test::Yard yard{block};
    paint_land(yard);
    demogen::Interior interior;
    const auto mottled = [](glm::vec2 uv) {
        return demogen::Rgb{demogen::clouds(uv, {4, 4}, 1)};
    };
    yard.stone = yard.files.add_material(demogen::paint(32, mottled), 1);
    interior.add(yard.room({0, 0, 0}, {4, 4, 3}));
    interior.openings.push_back({test::across_y(4, {1, 0}, {3, 2.5F})});
    const Frame place{{180.3F, 170.7F, 0}};
    const CellId room = yard.site.add_interior(yard.files, interior, place).front();
    yard.add_box({181, 179, 0}, {182, 180, 1});
    const world::World& world = yard.load();
    const camera::Eye eye = test::eye_at(room, {181.1F, 171.4F, 1.6F}, {183, 178, 1});
    return test::Studio{yard.assets->region()}.shoot(scene::build_world_scene(world, eye, {}));
}

TEST_CASE("a room looks the same at both ends of the map", "[render]") {
    const test::Picture near_origin = picture_in({0x01, 0x01});
    const test::Picture far_corner = picture_in({0xFD, 0xFE});
    int differences = 0;
    std::set<int> shades;
    for (int pixel = 0; pixel < test::picture_size.x * test::picture_size.y; ++pixel) {
        const glm::ivec2 place{pixel % test::picture_size.x, pixel / test::picture_size.x};
        differences += far_corner.at(place) == About{near_origin.at(place), 1} ? 0 : 1;
        shades.insert(near_origin.at(place).g);
    }
    CHECK(differences == 0);
    CHECK(shades.size() > 20);
}

} // namespace
} // namespace acdream
