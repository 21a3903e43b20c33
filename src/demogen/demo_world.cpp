// Puts the demo world together from its parts.
#include "acdream/demogen/demo_world.hpp"

#include "character_rules.hpp"
#include "cottage.hpp"
#include "cottage_plan.hpp"
#include "fixtures.hpp"
#include "garden.hpp"
#include "human.hpp"
#include "land.hpp"
#include "region.hpp"

namespace acdream::demogen {
namespace {

/// The cottage faces south from the middle of a land cell, the only one that collides with it.
constexpr Frame house{{108, 108, green_centre.z}, glm::quat{0, 0, 0, 1}};

constexpr human::Outfit traveller{.skin = 0xE8B48C,
                                  .hair = 0x5A3620,
                                  .tunic = 0x35659E,
                                  .sleeves = 0xE6DABF,
                                  .trousers = 0x54483E,
                                  .leather = 0x7A4A28,
                                  .trim = 0xDDB04E,
                                  .has_backpack = true};

constexpr human::Outfit gardener{.skin = 0xC98F66,
                                 .hair = 0xB9B2A6,
                                 .tunic = 0xA8452F,
                                 .sleeves = 0xD9C89C,
                                 .trousers = 0x4F6340,
                                 .leather = 0x4A3222,
                                 .trim = 0xE6C873,
                                 .has_straw_hat = true};

Position outdoors_at(glm::vec2 point, float heading_deg) {
    const Frame frame{{point, ground_height(point)}, rotation_from_heading(heading_deg)};
    return position_in(land_cell_at(home_block, frame.origin).value(), home_block, frame);
}

/// The point and the heading are in the cottage's space.
Position indoors_at(CellId cell, glm::vec3 point, float heading_deg) {
    return {cell, combine(house, {point, rotation_from_heading(heading_deg)})};
}

Landmarks find_landmarks(const std::vector<CellId>& rooms) {
    using namespace cottage;
    const glm::vec2 door{to_parent(house, doorway.frame().origin)};
    const float stair_y = (hatch_edge_y - inner_depth_m) / 2;
    const float foot_x = stair_top_x - stair_run_m - 1.2F;
    return {.start = outdoors_at(door - glm::vec2{0, 10}, 0),
            .doorstep = outdoors_at(door - glm::vec2{0, 1.2F}, 0),
            .main_room = indoors_at(rooms[main_room], {0, 1, 0}, 180),
            .stair_top = indoors_at(rooms[main_room], {stair_top_x + 1.5F, stair_y, 0}, 270),
            .stair_foot = indoors_at(rooms[cellar_room], {foot_x, stair_y, cellar_floor_m}, 0),
            .cellar = indoors_at(rooms[cellar_room], {-2.5F, 0.3F, cellar_floor_m}, 90),
            .hilltop = outdoors_at(hilltop, 155)};
}

Inhabitant make_door(Assets& assets, const Materials& materials, CellId cell) {
    using cottage::doorway;
    const MovingModel model = add_door(assets, materials, 2 * doorway.half_width_m, doorway.top_m);
    const glm::vec3 sill = to_parent(doorway.frame(), {0, -cottage::wall_m / 2, 0});
    return {Inhabitant::Kind::door, "Door", model.setup, model.motion_table,
            indoors_at(cell, sill, 180)};
}

Inhabitant make_portal(Assets& assets, const Position& position, const Position& destination) {
    const MovingModel model = add_portal(assets);
    return {Inhabitant::Kind::portal, "Cellar Portal", model.setup,
            model.motion_table,       position,        destination};
}

/// She walks a round on the grass west of the path, out of the way of the door.
Inhabitant make_villager(Assets& assets) {
    const float z = green_centre.z;
    const std::vector<glm::vec3> route{{104, 95.5F, z}, {98, 95, z}, {97, 88, z}, {104.5F, 87, z}};
    return {.kind = Inhabitant::Kind::villager,
            .name = "Marigold",
            .setup = assets.add(human::make_setup(assets, gardener)),
            .motion_table = human::motion_table,
            .position = outdoors_at(route.front(), 265),
            .route = route};
}

/// Adds every landblock, with `home` for the middle one.
void add_land(Assets& assets, const Scenery& scenery, const Site& home) {
    for (int east = -land_reach_blocks; east <= land_reach_blocks; ++east) {
        for (int north = -land_reach_blocks; north <= land_reach_blocks; ++north) {
            const LandblockId block = neighbour(home_block, east, north).value();
            Site site = block == home_block ? home : Site{block};
            scatter(scenery, site);
            site.finish(assets, terrain_of(block));
        }
    }
}

} // namespace

DemoWorld make_demo_world() {
    Assets assets;
    add_region(assets);
    const Materials materials = add_materials(assets);
    const Scenery scenery = add_scenery(assets, materials);

    Site home{home_block};
    const std::vector<CellId> rooms = home.add_building(
        assets, cottage::make_shell(materials), cottage::make_interior(assets, materials), house);
    const Position portal = outdoors_at({116, 94.5F}, 240);
    add_garden(assets, materials, scenery, home, house, portal.frame);
    add_land(assets, scenery, home);

    DemoWorld world{.landmarks = find_landmarks(rooms)};
    assets.add(human::player_setup, human::make_setup(assets, traveller));
    human::add_motions(assets);
    add_character_rules(assets, world.landmarks.start);
    world.inhabitants = {make_door(assets, materials, rooms[cottage::doorway_room]),
                         make_portal(assets, portal, world.landmarks.cellar),
                         make_villager(assets)};
    world.files = assets.files();
    return world;
}

} // namespace acdream::demogen
