#include "support/catch.hpp"
#include "support/cottage_reference.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

#include "acdream/reference/reference.hpp"
#include "acdream/scene/builder.hpp"

namespace acdream {
namespace {

namespace cottage = test::cottage;
using visibility::Sightings;
using visibility::Visibility;

constexpr int rays_per_side = 12;

Visibility seen_by(const world::World& world, const camera::Eye& eye) {
    return visibility::walk_portals(world, scene::viewpoint_of(eye));
}

bool shows(const Sightings& sightings, glm::vec2 point) {
    return std::any_of(sightings.each.begin(), sightings.each.end(), [point](const auto& sighting) {
        return visibility::contains(sighting.region, point);
    });
}

/// Where on the screen that ray of the grid is.
glm::vec2 grid_point(int ray) {
    const glm::vec2 square{ray % rays_per_side, ray / rays_per_side};
    return (square + 0.5F) * (2.0F / rays_per_side) - 1.0F;
}

/// How many rays of a grid end in a cell that the walk does not show at that point of the screen.
int count_lost_rays(const Visibility& seen, const camera::Eye& eye) {
    int lost = 0;
    for (int ray = 0; ray < rays_per_side * rays_per_side; ++ray) {
        const glm::vec2 point = grid_point(ray);
        const auto hit =
            test::CottageReference::get().cast_inside(eye.position, test::sight_line(eye, point));
        if (!hit) {
            continue;
        }
        const auto room = seen.rooms.find(hit->cell);
        const bool is_shown = room != seen.rooms.end() && shows(room->second.sightings, point) &&
                              (!hit->is_front_door || shows(seen.outdoors, point));
        lost += is_shown ? 0 : 1;
    }
    return lost;
}

TEST_CASE("the portal walk shows every cell that a ray reaches", "[visibility]") {
    NEEDS_TEST_DATA();
    const world::World world = test::world_around(test::cottage_assets(), cottage::block);
    const CellId room = GENERATE(cottage::hall, cottage::side_room, cottage::cellar);
    std::mt19937 random{room.value};
    for (int view = 0; view < 100; ++view) {
        const camera::Eye eye = test::CottageReference::get().random_eye(room, random);
        CAPTURE(to_string(room), view);
        CHECK(count_lost_rays(seen_by(world, eye), eye) == 0);
    }
}

/// A house with a cellar, and the places in it that the tests look from.
struct House {
    world::Assets& (*assets)();
    CellId outdoors;
    CellId doorway; ///< Its first cell.
    CellId room;    ///< Behind the door.
    CellId cellar;
    CellId last_cell;
    glm::vec3 outwards;     ///< Through the front door.
    glm::vec3 behind_door;  ///< In the room, within 1.4 m of the outdoors.
    glm::vec3 facing_door;  ///< In the room, where the door is the only opening in view.
    glm::vec3 by_east_wall; ///< Of the cellar.
    glm::vec3 blind_side;   ///< Outdoors, on a side that has no opening.

    [[nodiscard]] world::World load() const {
        return test::world_around(assets(), landblock_of(outdoors));
    }
};

/// The demo's cottage, and the real one too if its data is present.
std::vector<House> houses() {
    namespace demo = test::demo_cottage;
    std::vector<House> all{{
        .assets = test::demo_assets,
        .outdoors = demo::garden,
        .doorway = demo::doorway,
        .room = demo::main_room,
        .cellar = demo::cellar,
        .last_cell = demo::hatch,
        .outwards = -local_forward,
        .behind_door = {86.3F, 89, 21.5F},
        .facing_door = {86.3F, 89.6F, 21.5F},
        .by_east_wall = {88.5F, 91, 18.5F},
        .blind_side = {74, 92, 22},
    }};
    if (test::has_test_data()) {
        all.push_back({
            .assets = test::cottage_assets,
            .outdoors = cottage::yard,
            .doorway = cottage::porch,
            .room = cottage::hall,
            .cellar = cottage::cellar,
            .last_cell = cottage::hatch,
            .outwards = local_forward,
            .behind_door = {155.4F, 15, 95.5F},
            .facing_door = {155.4F, 11, 95.5F},
            .by_east_wall = {160, 7, 92},
            .blind_side = {145, 1, 96},
        });
    }
    return all;
}

camera::Eye eye_towards(CellId cell, glm::vec3 position, glm::vec3 direction) {
    return test::eye_at(cell, position, position + direction);
}

TEST_CASE("facing a cellar wall shows nothing but the cellar", "[visibility]") {
    const House house = GENERATE(from_range(houses()));
    CAPTURE(to_string(house.room));
    const world::World world = house.load();
    const Visibility seen =
        seen_by(world, eye_towards(house.cellar, house.by_east_wall, {1, 0, 0}));
    CHECK(seen.rooms.size() == 1);
    CHECK(seen.rooms.contains(house.cellar));
    CHECK(seen.outdoors.each.empty());
}

TEST_CASE("from a room the view through its door is one polygon, in the next layer",
          "[visibility]") {
    const House house = GENERATE(from_range(houses()));
    CAPTURE(to_string(house.room));
    const world::World world = house.load();
    const Visibility seen =
        seen_by(world, eye_towards(house.room, house.facing_door, house.outwards));
    REQUIRE(seen.outdoors.each.size() == 1);
    CHECK(seen.outdoors.each.front().layer == 1);
    CHECK(shows(seen.outdoors, {0, 0}));
    CHECK_FALSE(shows(seen.outdoors, {0.9F, 0}));
}

TEST_CASE("rooms show from outside only on a side that has an opening", "[visibility]") {
    const House house = GENERATE(from_range(houses()));
    CAPTURE(to_string(house.room));
    const world::World world = house.load();
    const glm::vec3 in_front = house.behind_door + house.outwards * 7.0F;
    const Visibility front = seen_by(world, eye_towards(house.outdoors, in_front, -house.outwards));
    CHECK(front.rooms.contains(house.doorway));
    CHECK(front.rooms.contains(house.room));

    const Visibility side =
        seen_by(world, test::eye_at(house.outdoors, house.blind_side, house.facing_door));
    for (std::uint32_t cell = house.doorway.value; cell <= house.last_cell.value; ++cell) {
        CHECK_FALSE(side.rooms.contains(CellId{cell}));
    }
}

TEST_CASE("an eye stepped through a doorway by millimetres sees both sides", "[visibility]") {
    const House house = GENERATE(from_range(houses()));
    const world::World world = house.load();
    physics::Spot spot{house.room, house.behind_door};
    for (int step = 0; step < 1500; ++step) {
        spot = physics::follow(world, spot, house.outwards * 0.001F);
        CAPTURE(spot.point.y, to_string(spot.cell));
        const auto looking = [&](glm::vec3 direction) {
            return seen_by(world, eye_towards(spot.cell, spot.point, direction));
        };
        REQUIRE(shows(looking(house.outwards).outdoors, {0, 0}));
        REQUIRE(looking(-house.outwards).rooms.contains(house.room));
    }
    CHECK(spot.cell == house.outdoors);
}

/// How often a ray of the grid passes through a cell that the walk does not show there.
int count_lost_cells(reference::Reference& reference, const Visibility& seen,
                     const camera::Eye& eye) {
    constexpr float ray_length_m = 12;
    int lost = 0;
    for (int ray = 0; ray < rays_per_side * rays_per_side; ++ray) {
        const glm::vec2 point = grid_point(ray);
        const glm::vec3 end =
            eye.position + glm::normalize(test::sight_line(eye, point)) * ray_length_m;
        for (const CellId cell : reference.cells_along({eye.arm_end.cell, eye.position, end})) {
            const auto room = seen.rooms.find(cell);
            const bool is_shown =
                is_indoors(cell) ? room != seen.rooms.end() && shows(room->second.sightings, point)
                                 : shows(seen.outdoors, point);
            lost += is_shown ? 0 : 1;
        }
    }
    return lost;
}

TEST_CASE("a walk that runs out of budget shows more, never less", "[visibility]") {
    const House house = GENERATE(from_range(houses()));
    const world::World world = house.load();
    reference::Reference reference{house.assets()};
    std::mt19937 random{1};
    std::uniform_real_distribution<float> spread{-1, 1};
    const auto in_cube = [&] {
        return glm::vec3{spread(random), spread(random), spread(random)};
    };
    int limited_views = 0;
    for (int view = 0; view < 40; ++view) {
        CAPTURE(to_string(house.room), view);
        const glm::vec3 position = house.facing_door + in_cube();
        const camera::Eye eye = eye_towards(house.room, position, in_cube());
        const Visibility seen = visibility::walk_portals(world, scene::viewpoint_of(eye), 1);
        limited_views += seen.reached_limit ? 1 : 0;
        CHECK(count_lost_cells(reference, seen, eye) == 0);
    }
    CHECK(limited_views > 0);
}

} // namespace
} // namespace acdream
