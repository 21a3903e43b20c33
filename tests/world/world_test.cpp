#include "support/catch.hpp"
#include "support/worlds.hpp"

#include "acdream/dat/region.hpp"
#include "acdream/world/contact.hpp"

#include <algorithm>
#include <thread>

namespace acdream::test {
namespace {

constexpr LandblockId holtburg{0xA9, 0xB4}; ///< Its first cell is the map's cell (1352, 1440).
constexpr dat::Colour red = demogen::opaque(0xFF0000);
constexpr dat::Colour green = demogen::opaque(0x00FF00);
constexpr dat::Colour blue = demogen::opaque(0x0000FF);

float ground_height(const world::Terrain& terrain, glm::vec2 point) {
    return world::height_on(terrain.plane_at(point), point);
}

TEST_CASE("land cells are split as in retail", "[world]") {
    CHECK(world::splits_from_south_west(1352, 1440));
    CHECK_FALSE(world::splits_from_south_west(1353, 1440));
}

TEST_CASE("the ground's height follows each cell's own diagonal", "[world]") {
    // The raised vertex is the north-east corner of one cell and the north-west one of the next.
    Yard yard{holtburg};
    yard.terrain.heights[dat::terrain_index(1, 1)] = 12;
    const world::Terrain& terrain = yard.load().landblock(holtburg)->terrain;

    CHECK(ground_height(terrain, {24, 24}) == Approx(12));
    CHECK(ground_height(terrain, {12, 12}) == Approx(6));
    CHECK(ground_height(terrain, {18, 6}) == Approx(3));
    CHECK(ground_height(terrain, {4, 18}) == Approx(2));
    CHECK(ground_height(terrain, {36, 12}) == Approx(6));
    CHECK(ground_height(terrain, {30, 4}) == Approx(2));
    CHECK(ground_height(terrain, {42, 18}) == Approx(3));
    CHECK(ground_height(terrain, {192, 192}) == 0);
}

TEST_CASE("a height byte is an index into the region's table", "[world]") {
    dat::LandRules rules;
    rules.heights_m[255] = 700;
    dat::Landblock record;
    record.heights[9 * 2 + 5] = 255;
    CHECK(world::Terrain{holtburg, record, rules}.vertex({2, 5}) == glm::vec3{48, 120, 700});
}

TEST_CASE("water is deepest where all four corners are wet", "[world]") {
    const dat::Terrain water = dat::make_terrain(16);
    dat::Landblock record;
    record.terrain.fill(water);
    CHECK(world::Terrain{holtburg, record, {}}.is_open_sea());

    record.terrain[dat::terrain_index(0, 0)] = dat::make_terrain(1);
    const world::Terrain shore{holtburg, record, {}};
    CHECK_FALSE(shore.is_open_sea());
    CHECK(shore.water_depth_at({2, 2}) == Approx(0.1));
    CHECK(shore.water_depth_at({22, 2}) == Approx(0.45));
    CHECK(shore.water_depth_at({36, 36}) == Approx(0.9));
}

/// Files that hold a region, and one record that is too short to be anything.
dat::Library library_with_damaged(dat::FileKind file, DataId id) {
    dat::LibraryBuilder files;
    files.add(dat::region_id, dat::Region{});
    files.add_raw(file, id, Bytes(3));
    return dat::Library{files.images()};
}

bool is_placeholder(const world::Material& material) {
    return material.pixels.rgba == world::placeholder_material().pixels.rgba;
}

TEST_CASE("a damaged or missing model is a placeholder that is seen and solid", "[world]") {
    const DataId damaged = GENERATE(DataId{0x01000001}, DataId{0x02000001});
    world::Assets assets{library_with_damaged(dat::FileKind::portal, damaged)};
    for (const DataId id : {damaged, DataId{damaged.value + 1}}) {
        const auto model = assets.model(id);
        REQUIRE(model->parts.size() == 1);
        CHECK_FALSE(model->parts[0].mesh->indices.empty());
        CHECK(is_placeholder(*model->parts[0].materials.at(0)));
        CHECK(model->collides_by_parts);
    }
}

TEST_CASE("a damaged or missing surface is a placeholder", "[world]") {
    world::Assets assets{library_with_damaged(dat::FileKind::portal, {0x08000001})};
    CHECK(is_placeholder(*assets.material({0x08000001})));
    CHECK(is_placeholder(*assets.material({0x08000002})));
}

TEST_CASE("a damaged or missing landblock is absent, and nobody waits for it", "[world]") {
    world::Assets assets{library_with_damaged(dat::FileKind::cell, dat::landblock_id(holtburg))};
    const world::World world = world_around(assets, holtburg);
    CHECK(world.around(holtburg) == world::Neighbourhood{});
    CHECK(world.is_settled_around(holtburg));
}

TEST_CASE("files without a region are refused", "[world]") {
    const dat::Library empty{dat::LibraryBuilder{}.images()};
    CHECK_THROWS_AS(world::Assets{empty}, dat::OpenError);
}

/// A setup of two like parts. Their texture has two pixels: colours 0 and 8 of a red palette.
struct Doll {
    Yard yard;
    DataId palette = add_palette(red);
    DataId texture = yard.files.add_texture({.width = 2,
                                             .height = 1,
                                             .format = dat::PixelFormat::index8,
                                             .data = {std::byte{0}, std::byte{8}},
                                             .palette = palette});
    DataId surface = yard.files.add(dat::Surface{.flags = dat::Surface::image, .texture = texture});
    DataId limb = yard.files.add_model(demogen::box({surface}, {0, 0, 0}, {1, 1, 1}));
    DataId setup = yard.files.add(dat::Setup{.parts = {limb, limb}});

    DataId add_palette(dat::Colour colour) {
        return yard.files.add(dat::Palette{std::vector<dat::Colour>(2048, colour)});
    }

    std::shared_ptr<const world::Model> wearing(const dat::Appearance& appearance) {
        if (!yard.assets) {
            yard.load();
        }
        return yard.assets->model(setup, appearance);
    }
};

dat::Colour pixel_of(const world::Part& part, std::size_t pixel) {
    const std::vector<std::uint8_t>& rgba = part.materials.at(0)->pixels.rgba;
    const std::size_t first = 4 * pixel;
    return {rgba.at(first + 2), rgba.at(first + 1), rgba.at(first), rgba.at(first + 3)};
}

TEST_CASE("a part swap changes one part of one object", "[world]") {
    Doll doll;
    const DataId other =
        doll.yard.files.add_model(demogen::box({doll.surface}, {0, 0, 0}, {2, 2, 2}));
    const auto swapped = doll.wearing({.parts = {{1, other}}});
    const auto plain = doll.wearing({});
    CHECK(swapped->parts[0].mesh == plain->parts[0].mesh);
    CHECK(swapped->parts[1].mesh->bounds.radius == Approx(2 * plain->parts[1].mesh->bounds.radius));
}

TEST_CASE("a texture swap changes one part of one object", "[world]") {
    Doll doll;
    const DataId other = doll.yard.files.add_texture({.width = 1,
                                                      .height = 1,
                                                      .format = dat::PixelFormat::index8,
                                                      .data = {std::byte{0}},
                                                      .palette = doll.add_palette(green)});
    const auto swapped = doll.wearing({.textures = {{1, doll.texture, other}}});
    CHECK(pixel_of(swapped->parts[0], 0) == red);
    CHECK(pixel_of(swapped->parts[1], 0) == green);
    CHECK(pixel_of(doll.wearing({})->parts[1], 0) == red);
}

TEST_CASE("a palette swap recolours its range, counted in eights, of the base palette", "[world]") {
    Doll doll;
    const DataId dye = doll.add_palette(blue);

    const auto second_eight = doll.wearing({doll.palette, {{dye, 1, 1}}});
    CHECK(pixel_of(second_eight->parts[0], 0) == red);
    CHECK(pixel_of(second_eight->parts[0], 1) == blue);

    const auto whole = doll.wearing({doll.palette, {{dye, 0, 0}}});
    CHECK(pixel_of(whole->parts[0], 0) == blue);
    CHECK(pixel_of(whole->parts[0], 1) == blue);

    const auto other_base = doll.wearing({dye, {{dye, 0, 0}}});
    CHECK(pixel_of(other_base->parts[0], 0) == red);
}

TEST_CASE("a part is recoloured as a whole, and a missing palette changes nothing", "[world]") {
    Doll doll;
    demogen::Assets& files = doll.yard.files;
    const DataId dye = doll.add_palette(blue);
    const DataId trim = files.add_texture({.width = 1,
                                           .height = 1,
                                           .format = dat::PixelFormat::index8,
                                           .data = {std::byte{0}},
                                           .palette = doll.add_palette(green)});
    demogen::Shape limb = demogen::box({doll.surface}, {0, 0, 0}, {1, 1, 1});
    limb.add(demogen::box({files.add(dat::Surface{.flags = dat::Surface::image, .texture = trim})},
                          {2, 2, 2}, {3, 3, 3}));
    doll.setup = files.add(dat::Setup{.parts = {files.add_model(limb)}});

    const auto dyed = doll.wearing({doll.palette, {{dye, 0, 0}}});
    CHECK(dyed->parts[0].materials.at(1)->pixels.rgba == std::vector<std::uint8_t>{0, 0, 255, 255});
    CHECK(pixel_of(doll.wearing({doll.palette, {{{0x04000999}, 0, 0}}})->parts[0], 0) == red);
}

TEST_CASE("scenery keeps its pitch when it is turned", "[world]") {
    Yard yard;
    const dat::SceneObject tree{
        .model = yard.files.add_model(demogen::box(yard.stone, {0, 0, 0}, {1, 1, 1})),
        .base = {{5, 5, 0}, rotation_about({1, 0, 0}, to_radians(2.2F))},
        .frequency = 1,
        .max_rotation_deg = 360};
    yard.region.flags = dat::Region::has_scene_types;
    yard.region.scene_types = {{.scenes = {yard.files.add(dat::Scene{{tree}})}}};
    yard.region.terrain_types = {{.scene_types = {0}}};
    const auto& statics = yard.load().landblock(yard.site.block())->statics;
    REQUIRE_FALSE(statics.empty());
    CHECK((statics[0].frame.rotation * local_forward).z == Approx(0.0384).margin(1e-4));
}

TEST_CASE("a texture is its high-res image if that file is there, or else its next", "[world]") {
    constexpr DataId texture{0x05000001};
    constexpr DataId fine{0x06000001};
    constexpr DataId coarse{0x06000002};
    dat::LibraryBuilder files;
    files.add(texture, dat::Texture{.images = {fine, coarse}});
    files.add(coarse, dat::Image{.width = 1, .height = 1, .data = Bytes(4)});
    CHECK(world::read_texture(dat::Library{files.images()}, texture).pixels.width == 1);

    const dat::Image fine_image{.width = 2, .height = 2, .data = Bytes(16)};
    files.add_raw(dat::FileKind::high_res, fine, dat::encode(fine, fine_image));
    CHECK(world::read_texture(dat::Library{files.images()}, texture).pixels.width == 2);
}

TEST_CASE("the loader thread delivers landblocks in the order asked for", "[world]") {
    Yard yard{holtburg};
    yard.load();
    world::Assets assets{yard.assets->library()};
    world::Loader loader{assets, world::Loading::in_background};
    world::World world;
    world.keep_around(holtburg, 1, loader);

    const world::Request<world::Landblock> absent = loader.landblock({0, 0});
    while (!absent->is_ready()) {
        std::this_thread::yield();
    }
    CHECK(absent->value() == nullptr);

    world.keep_around(holtburg, 1, loader);
    CHECK(world.is_settled_around(holtburg));
    CHECK(world.landblock(holtburg) != nullptr);
}

TEST_CASE("a landblock is freed once it is more than one ring out of range", "[world]") {
    Yard yard{holtburg};
    yard.load();
    world::Assets assets{yard.assets->library()};
    world::Loader loader{assets, world::Loading::at_once};
    world::World world;
    world.keep_around(holtburg, 1, loader);
    const std::weak_ptr<const world::Landblock> block = assets.landblock(holtburg);

    world.keep_around(neighbour(holtburg, 2, 0).value(), 1, loader);
    CHECK_FALSE(block.expired());
    world.keep_around(neighbour(holtburg, 3, 0).value(), 1, loader);
    CHECK(block.expired());
    world.keep_around(holtburg, 1, loader);
    CHECK(world.landblock(holtburg) != nullptr);
}

/// Edges that no other triangle runs back along, exactly. A closed mesh has none.
std::size_t count_open_edges(const world::Mesh& mesh) {
    std::vector<std::pair<glm::vec3, glm::vec3>> edges;
    for (std::size_t first = 0; first < mesh.indices.size(); first += 3) {
        for (std::size_t corner = 0; corner < 3; ++corner) {
            edges.emplace_back(mesh.vertices[mesh.indices[first + corner]].position,
                               mesh.vertices[mesh.indices[first + (corner + 1) % 3]].position);
        }
    }
    return std::ranges::count_if(edges, [&edges](const auto& edge) {
        return std::ranges::find(edges, std::pair{edge.second, edge.first}) == edges.end();
    });
}

TEST_CASE("a room's T-junctions and hairline gaps are sealed", "[world]") {
    Yard yard;
    demogen::Shape walls = yard.room({0, 0, 0}, {4, 4, 3}).walls;
    const demogen::Outline whole = walls.faces.back().outline();
    const glm::vec3 cut_start = (whole[0] + whole[1]) / 2.0F;
    const glm::vec3 cut_end = (whole[2] + whole[3]) / 2.0F;
    const glm::vec3 hair = glm::normalize(whole[1] - whole[0]) * 0.00001F;
    walls.faces.back() = demogen::flat_face(yard.stone, {whole[0], cut_start, cut_end, whole[3]});
    walls.faces.push_back(
        demogen::flat_face(yard.stone, {cut_start + hair, whole[1], whole[2], cut_end + hair}));
    const dat::Mesh cracked = demogen::make_model(walls).mesh;
    REQUIRE(count_open_edges(world::make_mesh(cracked)) > 0);

    demogen::Collision collision;
    collision.add_walls(walls, 0.1F);
    const dat::CellShape shape{.mesh = demogen::make_model(walls, collision).mesh,
                               .cell_bsp = demogen::cell_bsp(walls)};
    const DataId id = yard.files.add(dat::Environment{{{0, shape}}});
    yard.load();
    const auto environment = yard.assets->environment(id);
    CHECK_FALSE(environment->shapes.at(0).mesh->indices.empty());
    CHECK(count_open_edges(*environment->shapes.at(0).mesh) == 0);
}

/// From south to north: outdoors, a hall, a 0.2 m doorway and a back room with a window.
/// A closet lies within the hall's space, but no portal leads to it.
struct House {
    Yard yard;
    CellId hall;
    CellId doorway;
    CellId back_room;

    House() {
        demogen::Interior interior;
        interior.add(yard.room({10, 10, 0}, {14, 14, 3}));
        interior.add(yard.room({11, 14, 0}, {13, 14.2F, 2.5F}));
        interior.add(yard.room({10, 14.2F, 0}, {14, 18, 3}));
        interior.add(yard.room({11, 11, 0}, {13, 13, 3}));
        interior.openings = {{across_y(10, {11, 0}, {13, 2.5F}), 0},
                             {across_y(14, {11, 0}, {13, 2.5F}), 0, 1},
                             {across_y(14.2F, {11, 0}, {13, 2.5F}), 1, 2},
                             {across_y(18, {11, 0.5F}, {13, 2}), 2, demogen::outdoors, true}};
        const demogen::Shell shell{demogen::box(yard.stone, {10, 10, 3}, {14, 18, 4})};
        const std::vector<CellId> cells = yard.site.add_building(yard.files, shell, interior, {});
        hall = cells[0];
        doorway = cells[1];
        back_room = cells[2];
    }
};

world::Contact touched(const world::World& world, CellId start, glm::vec3 centre) {
    const Sphere sphere{centre, 0.5F};
    return world::cells_touched(world.around(landblock_of(start)), start, {&sphere, 1});
}

TEST_CASE("contact spreads through portals, never by coordinates", "[world]") {
    House house;
    const world::World& world = house.yard.load();

    const world::Contact middle = touched(world, house.hall, {12, 12, 1});
    CHECK(middle.rooms.size() == 1);
    CHECK_FALSE(middle.outdoors);

    const world::Contact across = touched(world, house.hall, {12, 13.9F, 1});
    CHECK(across.rooms.size() == 3);
    CHECK(across.has(house.doorway));
    CHECK(across.has(house.back_room));
}

TEST_CASE("contact passes a front door both ways, but not a wall or a window", "[world]") {
    House house;
    const world::World& world = house.yard.load();
    const CellId lawn = house.yard.at({12, 9, 0}).cell;
    CHECK(touched(world, house.hall, {12, 10.3F, 1}).outdoors);
    CHECK(touched(world, lawn, {12, 9.7F, 1}).has(house.hall));
    CHECK(touched(world, lawn, {9.7F, 12, 1}).rooms.empty());
    CHECK(touched(world, lawn, {12, 18.3F, 1}).rooms.empty());
    CHECK_FALSE(touched(world, house.back_room, {12, 17.7F, 1}).outdoors);
}

TEST_CASE("rooms past the landblock's count of cells are there all the same", "[world]") {
    House house;
    house.yard.site.count_only(1);
    const world::World& world = house.yard.load();
    REQUIRE(world.room(house.back_room) != nullptr);
    CHECK(touched(world, house.hall, {12, 13.9F, 1}).has(house.back_room));
}

TEST_CASE("a dungeon loads no neighbour, and the land loads no dungeon", "[world]") {
    House house;
    demogen::Room crypt = house.yard.room({0, 0, -20}, {4, 4, -17});
    crypt.seen_outside = false;
    const CellId dungeon = house.yard.site.add_interior(house.yard.files, {{crypt}}, {}).front();
    house.yard.load();
    world::Assets assets{house.yard.assets->library()};
    world::Loader loader{assets, world::Loading::at_once};

    world::World below;
    below.keep_in_sight_of(dungeon, 5, loader);
    CHECK(below.room(dungeon) != nullptr);
    CHECK(below.landblocks().size() == 1);
    CHECK(below.is_settled_around(landblock_of(dungeon)));

    below = {};
    world::World above;
    above.keep_in_sight_of(house.yard.at({50, 50, 0}).cell, 5, loader);
    CHECK(above.landblocks().size() == 121);
    CHECK(above.room(house.back_room) != nullptr);
    CHECK(above.room(dungeon) == nullptr);
    above.keep_in_sight_of(dungeon, 5, loader);
    CHECK(above.room(dungeon) != nullptr);
}

TEST_CASE("a room that cannot be read is walled off, and the rest still load", "[world]") {
    House house;
    house.yard.files.add(dat::env_cell_id(house.doorway),
                         dat::EnvCell{.environment = {0x0D000999}});
    const world::World& world = house.yard.load();
    CHECK(world.room(house.doorway) == nullptr);
    REQUIRE(world.room(house.hall) != nullptr);
    for (const world::Portal& portal : world.room(house.hall)->portals) {
        CHECK(portal.is_blocked == (portal.other == house.doorway));
    }
}

} // namespace
} // namespace acdream::test
