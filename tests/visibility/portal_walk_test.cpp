#include "support/catch.hpp"
#include "support/cottage_reference.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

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

/// How many rays of a grid end in a cell that the walk does not show at that point of the screen.
int count_lost_rays(const Visibility& seen, const camera::Eye& eye) {
    int lost = 0;
    for (int ray = 0; ray < rays_per_side * rays_per_side; ++ray) {
        const glm::vec2 square{ray % rays_per_side, ray / rays_per_side};
        const glm::vec2 point = (square + 0.5F) * (2.0F / rays_per_side) - 1.0F;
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

TEST_CASE("facing a cellar wall shows nothing but the cellar", "[visibility]") {
    NEEDS_TEST_DATA();
    const world::World world = test::world_around(test::cottage_assets(), cottage::block);
    const Visibility seen =
        seen_by(world, test::eye_at(cottage::cellar, {160, 7, 92}, {170, 7, 92}));
    CHECK(seen.rooms.size() == 1);
    CHECK(seen.rooms.contains(cottage::cellar));
    CHECK(seen.outdoors.each.empty());
}

TEST_CASE("from the hall the outside view is one polygon, in the next layer", "[visibility]") {
    NEEDS_TEST_DATA();
    const world::World world = test::world_around(test::cottage_assets(), cottage::block);
    const Visibility seen =
        seen_by(world, test::eye_at(cottage::hall, {155.4F, 11, 95.5F}, {155.4F, 16, 95.5F}));
    REQUIRE(seen.outdoors.each.size() == 1);
    CHECK(seen.outdoors.each.front().layer == 1);
    CHECK(shows(seen.outdoors, {0, 0}));
    CHECK_FALSE(shows(seen.outdoors, {0.9F, 0}));
}

TEST_CASE("rooms show from outside only on the door's side", "[visibility]") {
    NEEDS_TEST_DATA();
    const world::World world = test::world_around(test::cottage_assets(), cottage::block);
    const glm::vec3 middle{155.4F, 10, 95.5F};
    const Visibility front = seen_by(world, test::eye_at(cottage::yard, {155.4F, 22, 96}, middle));
    CHECK(front.rooms.contains(cottage::porch));
    CHECK(front.rooms.contains(cottage::hall));
    CHECK(seen_by(world, test::eye_at(cottage::yard, {145, 1, 96}, middle)).rooms.empty());
}

TEST_CASE("an eye stepped through a doorway by millimetres sees both sides", "[visibility]") {
    NEEDS_TEST_DATA();
    const world::World world = test::world_around(test::cottage_assets(), cottage::block);
    physics::Spot spot{cottage::hall, {155.4F, 15, 95.5F}};
    for (int step = 0; step < 1500; ++step) {
        spot = physics::follow(world, spot, {0, 0.001F, 0});
        CAPTURE(spot.point.y, to_string(spot.cell));
        const auto looking = [&](glm::vec3 direction) {
            return seen_by(world, test::eye_at(spot.cell, spot.point, spot.point + direction));
        };
        REQUIRE(shows(looking(local_forward).outdoors, {0, 0}));
        REQUIRE(looking(-local_forward).rooms.contains(cottage::hall));
    }
    CHECK(spot.cell == cottage::yard);
}

TEST_CASE("a walk that runs out of budget shows more, never less", "[visibility]") {
    NEEDS_TEST_DATA();
    const world::World world = test::world_around(test::cottage_assets(), cottage::block);
    std::mt19937 random{1};
    int limited_views = 0;
    for (int view = 0; view < 40; ++view) {
        const camera::Eye eye = test::CottageReference::get().random_eye(cottage::hall, random);
        const Visibility seen = visibility::walk_portals(world, scene::viewpoint_of(eye), 1);
        limited_views += seen.reached_limit ? 1 : 0;
        CHECK(count_lost_rays(seen, eye) == 0);
    }
    CHECK(limited_views > 0);
}

} // namespace
} // namespace acdream
