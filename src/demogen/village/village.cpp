#include "village.hpp"

#include "cottage.hpp"
#include "cottage_plan.hpp"
#include "fixtures.hpp"
#include "garden.hpp"
#include "portal.hpp"

namespace acdream::demogen {
namespace {

/// The cottage faces south from the middle of a land cell, the only one that collides with it.
constexpr Frame house{{108, 108, village_height_m}, glm::quat{0, 0, 0, 1}};

Position on_the_green(glm::vec2 point, float heading_deg) {
    return outdoors_at({point, village_height_m}, heading_deg);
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
    return {.start = on_the_green(door - glm::vec2{0, 10}, 0),
            .doorstep = on_the_green(door - glm::vec2{0, 1.2F}, 0),
            .main_room = indoors_at(rooms[main_room], {0, 1, 0}, 180),
            .stair_top = indoors_at(rooms[main_room], {stair_top_x + 1.5F, stair_y, 0}, 270),
            .stair_foot = indoors_at(rooms[cellar_room], {foot_x, stair_y, cellar_floor_m}, 0),
            .cellar = indoors_at(rooms[cellar_room], {-2.5F, 0.3F, cellar_floor_m}, 90)};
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
Inhabitant make_gardener(const Folk& folk) {
    const float z = village_height_m;
    Inhabitant gardener = folk.villagers.front();
    gardener.name = "Marigold";
    gardener.route = {{104, 95.5F, z}, {98, 95, z}, {97, 88, z}, {104.5F, 87, z}};
    gardener.position = on_the_green(gardener.route.front(), 265);
    return gardener;
}

} // namespace

void add_village(Draft& draft, const Scenery& scenery, const Folk& folk) {
    Assets& assets = draft.assets;
    const Materials& materials = draft.materials;
    Site& home = draft.site(home_block);
    const std::vector<CellId> rooms = home.add_building(
        assets, cottage::make_shell(materials), cottage::make_interior(assets, materials), house);
    const Position portal = on_the_green({116, 94.5F}, 240);
    add_garden(assets, materials, scenery, home, house, portal.frame);

    draft.landmarks = find_landmarks(rooms);
    draft.inhabitants = {make_door(assets, materials, rooms[cottage::doorway_room]),
                         make_portal(assets, portal, draft.landmarks.cellar), make_gardener(folk)};
}

} // namespace acdream::demogen
