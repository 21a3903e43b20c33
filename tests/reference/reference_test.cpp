// The reference itself, against answers worked out by hand and against ACEmulator's polygons.
#include "support/catch.hpp"
#include "support/cottage_reference.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

#include "acdream/reference/reference.hpp"

namespace acdream::test {
namespace {

using reference::Sight;

TEST_CASE("a line goes by the doors, and is stopped by walls, posts and the ground",
          "[reference]") {
    Yard yard;
    demogen::Interior interior;
    interior.add(yard.room({50, 50, 0}, {54, 54, 3}));
    interior.add(yard.room({54, 50, 0}, {58, 54, 3}));
    interior.openings = {{across_x(54, {51, 0}, {53, 2}), 0, 1},
                         {across_x(58, {51, 0}, {53, 2}), 1}};
    const std::vector<CellId> rooms = yard.site.add_building(yard.files, {}, interior, {});
    dat::Setup post = yard.files.one_part_setup(demogen::box(yard.stone, {-1, -1, 0}, {1, 1, 1}));
    post.cylinders = {{.radius = 0.5F, .height = 3}};
    yard.site.add_static(yard.files.add(post), {{70, 52, 0}});
    yard.load();
    reference::Reference reference{*yard.assets};
    const auto line_to = [&rooms](glm::dvec3 to) {
        return reference::Line{rooms[0], {51, 52, 1.5}, to};
    };

    CHECK(reference.cells_along(line_to({60, 52, 1.5})) ==
          std::vector{rooms[0], rooms[1], CellId{}});
    CHECK(reference.cells_along(line_to({60, 52, 2.4})) == rooms);
    CHECK(reference.end_of(line_to({56, 52, 1})) == rooms[1]);
    CHECK_FALSE(reference.obstacle_on(line_to({69.49, 52, 1.5})));
    CHECK_THAT(reference.obstacle_on(line_to({69.51, 52, 1.5})).value(), has_text("static"));
    CHECK_THAT(reference.obstacle_on(line_to({51, 54.001, 1.5})).value(), has_text("wall"));
    CHECK_THAT(reference.obstacle_on(line_to({65, 52, -0.001})).value(), has_text("terrain"));

    CHECK(reference.sight_along(line_to({99, 52, 1.5})).kind == Sight::Kind::sky);
    CHECK(reference.sight_along(line_to({99, 52, -1})).kind == Sight::Kind::object);
    CHECK(reference.sight_along(line_to({65, 52, -0.1})).kind == Sight::Kind::terrain);
    CHECK(reference.sight_along(line_to({60, 52, 2.4})).room == rooms[1]);

    CHECK(reference.holds(rooms[0], {54.0005, 52, 1}));
    CHECK_FALSE(reference.holds(rooms[0], {54.003, 52, 1}));
    CHECK(reference.holds(yard.at({60, 52, 0}).cell, {60, 52, 1}));
    CHECK_FALSE(reference.holds(yard.at({60, 52, 0}).cell, {56, 52, 1}));
    CHECK_FALSE(reference.holds(yard.at({60, 52, 0}).cell, {60, 52, -0.01}));
    CHECK_FALSE(reference.holds(yard.at({60, 52, 0}).cell, {73, 52, 1}));
}

TEST_CASE("the reference ends each ray in the room that ACEmulator's polygons do", "[reference]") {
    NEEDS_TEST_DATA();
    reference::Reference reference{cottage_assets()};
    std::mt19937 random{11};
    for (int ray = 0; ray < 900; ++ray) {
        const CellId room = std::array{cottage::hall, cottage::side_room, cottage::cellar}[ray % 3];
        const camera::Eye eye = CottageReference::get().random_eye(room, random);
        const auto expected =
            CottageReference::get().cast_inside(eye.position, eye.forward).value();
        REQUIRE(reference.holds(room, eye.position));
        REQUIRE(reference.cells_along({room, eye.position, eye.position + 30.0F * eye.forward})
                    .back() == (expected.is_front_door ? CellId{} : expected.cell));
    }
}

} // namespace
} // namespace acdream::test
