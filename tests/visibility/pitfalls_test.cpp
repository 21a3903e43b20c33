// Faults that other portal renderers have had.
#include "support/catch.hpp"
#include "support/cottage_reference.hpp"
#include "support/files.hpp"
#include "support/playtest.hpp"
#include "support/worlds.hpp"

#include "acdream/soak/judge.hpp"

#include <algorithm>

namespace acdream::test {
namespace {

visibility::Visibility seen_by(const world::World& world, const camera::Eye& eye) {
    return visibility::walk_portals(world, scene::viewpoint_of(eye));
}

TEST_CASE("an object that reaches 5 m into the next room is drawn once there, and is solid",
          "[visibility]") {
    Yard yard;
    const demogen::Shape shelf = demogen::box(yard.stone, {5, 3, 0}, {12, 4, 2});
    demogen::Collision collision;
    collision.add_solid(shelf);
    demogen::Interior interior;
    interior.add(yard.room({0, 0, 0}, {10, 4, 3}));
    interior.add(yard.room({10, 0, 0}, {14, 4, 3}));
    interior.rooms[1].statics = {{yard.files.add_model(shelf, collision)}};
    interior.openings = {{across_x(10, {0, 0}, {4, 3}), 0, 1}};
    const std::vector<CellId> cells = yard.site.add_interior(yard.files, interior, {});
    const world::World& world = yard.load();

    const auto objects_drawn = [](const scene::Scene& scene) {
        return std::ranges::count(scene.instances, false, &scene::Instance::is_structure);
    };
    const scene::Scene away =
        scene::build_world_scene(world, eye_at(cells[0], {8, 2, 1.5F}, {0, 3, 1.5F}), {});
    CHECK_FALSE(away.visibility.rooms.contains(cells[1]));
    CHECK(objects_drawn(away) == 1);
    CHECK(objects_drawn(scene::build_world_scene(
              world, eye_at(cells[0], {2, 2, 1.5F}, {12, 2, 1.5F}), {})) == 1);
    CHECK(physics::sweep_sphere({world}, {cells[0], {6, 1, 1}}, {0, 2.5F, 0}, 0.3F).end.point.y ==
          Approx(2.7).margin(0.001));
}

TEST_CASE("doorways of two buildings that share a plane show each other's rooms", "[visibility]") {
    Yard yard;
    std::vector<CellId> rooms;
    for (const float west_x : {44.0F, 48.0F}) {
        demogen::Interior interior;
        interior.add(yard.room({west_x, 50, 0}, {west_x + 4, 54, 3}));
        interior.openings = {{across_x(48, {51, 0}, {53, 2.5F})}};
        rooms.push_back(yard.site.add_building(yard.files, {}, interior, {}).front());
    }
    const world::World& world = yard.load();
    CHECK(
        seen_by(world, eye_at(rooms[0], {45, 51.3F, 1.5F}, {50, 52, 1})).rooms.contains(rooms[1]));
    CHECK(
        seen_by(world, eye_at(rooms[1], {51, 52.4F, 1.5F}, {46, 52, 1})).rooms.contains(rooms[0]));
}

TEST_CASE("in 576 cells with loops and over 255 crossings in view, no cell is lost",
          "[visibility]") {
    constexpr std::size_t side = 24;
    Yard yard;
    demogen::Interior interior;
    for (std::size_t room = 0; room < side * side; ++room) {
        const glm::vec2 corner = 4.0F * glm::vec2{room % side, room / side};
        interior.add(yard.room({0, 0, 0}, {4, 4, 3}));
        interior.rooms.back().origin = {corner, 0};
        if (corner.x > 0) {
            interior.openings.push_back(
                {across_x(corner.x, {corner.y + 0.1F, 0}, {corner.y + 3.9F, 2.8F}), room - 1,
                 room});
        }
        if (corner.y > 0) {
            interior.openings.push_back(
                {across_y(corner.y, {corner.x + 0.1F, 0}, {corner.x + 3.9F, 2.8F}), room - side,
                 room});
        }
    }
    const CellId middle =
        yard.site.add_interior(yard.files, interior, {}).at(side * side / 2 + side / 2);
    const world::World& world = yard.load();
    soak::Judge judge{*yard.assets, 1};
    for (int heading_deg = 0; heading_deg < 360; heading_deg += 3) {
        const glm::vec3 from{49.3F, 50.6F, 1.5F};
        const camera::Eye eye =
            eye_at(middle, from,
                   from + rotation_from_heading(static_cast<float>(heading_deg)) * local_forward);
        const visibility::Visibility seen = seen_by(world, eye);
        std::size_t crossings = 0;
        for (const auto& [id, room] : seen.rooms) {
            crossings += room.sightings.each.size();
        }
        REQUIRE(crossings > 255);
        REQUIRE_FALSE(judge.check_sight(world, eye, seen, 400));
    }
}

TEST_CASE("just inside a door, a boom that points out puts the eye outdoors", "[visibility]") {
    Playtest playtest{demo_assets(), {demo_cottage::main_room, {{86.3F, 88.9F, 20}}}};
    Player& player = playtest.join();
    playtest.watch(player, "camera 0 10 2.6\nwait 0.5", [&](const scene::Scene& scene) {
        REQUIRE(player.body().position.cell == demo_cottage::main_room);
        REQUIRE_FALSE(is_indoors(scene.eye.arm_end.cell));
        REQUIRE(scene.visibility.rooms.contains(demo_cottage::main_room));
    });
}

TEST_CASE("the real cottage's front door is seen through its thin inner doorway", "[visibility]") {
    NEEDS_TEST_DATA();
    const world::World world = world_around(cottage_assets(), cottage::block);
    const camera::Eye eye =
        eye_at(cottage::inner_doorway, {157.9F, 8.4F, 95.5F}, {155.43F, 16, 95.25F});
    CHECK(seen_by(world, eye).outdoors.each.size() == 1);
}

TEST_CASE("a tall, scaled model is drawn while its origin is off the screen", "[visibility]") {
    Yard yard;
    dat::Setup setup = yard.files.one_part_setup(demogen::box(yard.stone, {-1, -1, 0}, {1, 1, 1}));
    setup.flags |= dat::Setup::has_scales;
    setup.scales = {{1, 1, 60}};
    yard.site.add_static(yard.files.add(setup), {{50, 60, 0}});
    const camera::Eye eye = eye_at(yard.at({50, 50, 0}).cell, {50, 50, 2}, {50, 60, 50});
    CHECK(scene::build_world_scene(yard.load(), eye, {}).instances.size() == 1);
}

} // namespace
} // namespace acdream::test
