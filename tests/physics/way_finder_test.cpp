#include "physics/way_finder.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

#include <algorithm>

namespace acdream::test {
namespace {

std::optional<std::vector<Position>> way_between(const world::World& world, const Position& start,
                                                 const Position& goal) {
    const physics::Space space{world};
    physics::Body body{.shape = human};
    REQUIRE(physics::place(space, body, start));
    physics::WayFinder finder{body, goal};
    while (!finder.search(space, 100)) {
    }
    return finder.way();
}

TEST_CASE("a way leads round a wall", "[physics]") {
    Yard yard;
    yard.add_box({45, 50, 0}, {55, 51, 3});
    const world::World& world = yard.load();
    const Position goal = yard.at({50, 54, 0});
    const auto way = way_between(world, yard.at({50, 47, 0}), goal);
    REQUIRE(way);
    CHECK(glm::length(offset(way->back(), goal)) < 0.6F);
    CHECK(way->size() < 35);
    CHECK(std::ranges::any_of(
        *way, [](const Position& place) { return std::abs(place.frame.origin.x - 50) > 5; }));
}

TEST_CASE("a way to a cellar takes the door and the stairs, and not the floor above", "[physics]") {
    const demogen::Landmarks& marks = demo().landmarks;
    const world::World world = world_around(demo_assets(), landblock_of(marks.doorstep.cell));
    const auto way = way_between(world, marks.doorstep, marks.cellar);
    REQUIRE(way);
    CHECK(way->back().cell == demo_cottage::cellar);
}

TEST_CASE("a way climbs steep stairs to an upper floor", "[physics]") {
    const Position taproom = parse_location("0x7F7F0035 [155 95 20]").value();
    const Position upstairs = parse_location("0x7F7F0035 [152 97 23.3]").value();
    const world::World world = world_around(demo_assets(), landblock_of(taproom.cell));
    const auto way = way_between(world, taproom, upstairs);
    REQUIRE(way);
    CHECK(way->back().frame.origin.z == Approx(23.3).margin(0.1));
}

TEST_CASE("the search for a way into a solid thing gives up", "[physics]") {
    Yard yard;
    yard.add_box({45, 50, 0}, {55, 60, 3});
    const world::World& world = yard.load();
    CHECK_FALSE(way_between(world, yard.at({50, 47, 0}), yard.at({50, 55, 0})));
}

} // namespace
} // namespace acdream::test
