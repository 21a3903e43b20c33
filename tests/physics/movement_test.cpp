// Bodies and sphere sweeps in small worlds, where the right answer is a matter of geometry.
#include "support/catch.hpp"
#include "support/cottage_reference.hpp"
#include "support/files.hpp"
#include "support/worlds.hpp"

#include "acdream/physics/sweep.hpp"

#include <algorithm>
#include <cmath>
#include <random>

namespace acdream::test {
namespace {

constexpr float tick_s = 1.0F / 30;
constexpr float run_m_s = 4;
constexpr float top_speed_m_s = 4.5F * run_m_s;
constexpr float radius_m = human.foot.radius;
constexpr float stride_m = run_m_s * tick_s;
constexpr glm::vec3 east{1, 0, 0};
constexpr glm::vec3 north{0, 1, 0};

/// Matches a height that feet rest at. The foot sphere reaches 5 mm below them.
Approx standing_on(float height_m) {
    return Approx(height_m + radius_m - human.foot.centre.z).margin(0.001);
}

struct Walker {
    const world::World& world;
    std::vector<physics::Obstacle> obstacles;
    physics::Body body{.id = {1}, .shape = human};

    Walker(const world::World& loaded, const Position& start) : world{loaded} {
        REQUIRE(physics::place({world, {}}, body, start));
    }

    /// Loads the yard, and starts outdoors in it.
    Walker(Yard& yard, glm::vec3 start) : Walker{yard.load(), yard.at(start)} {}

    [[nodiscard]] glm::vec3 feet() const { return body.position.frame.origin; }

    void tick(glm::vec3 velocity = glm::vec3{0}) {
        physics::advance({world, obstacles}, body, velocity * tick_s, tick_s);
    }

    /// Returns whether it was on the ground after every tick.
    bool go(glm::vec3 velocity, float seconds) {
        bool stayed_grounded = true;
        for (long count = 0; count < std::lround(seconds / tick_s); ++count) {
            tick(velocity);
            stayed_grounded = stayed_grounded && body.is_grounded();
        }
        return stayed_grounded;
    }
};

/// A wedge that rises from the ground at `foot_y`, over `run_m` northwards or, if negative, south.
void add_ramp(Yard& yard, float foot_y, float run_m, float slope_deg) {
    const float top = std::abs(run_m) * std::tan(to_radians(slope_deg));
    const demogen::Outline side{
        {40, foot_y, 0}, {40, foot_y + run_m, 0}, {40, foot_y + run_m, top}};
    yard.add_solid(demogen::prism(yard.stone, side, east * 20.0F));
}

TEST_CASE("a walker steps up 0.6 m and no more", "[physics]") {
    Yard yard;
    yard.add_box({40, 52, 0}, {60, 54, 0.58F});
    yard.add_box({40, 54, 0}, {60, 60, 0.58F + 0.62F});
    Walker walker{yard, {50, 50, 0}};
    CHECK(walker.go(north * run_m_s, 2));
    CHECK(walker.feet().z == standing_on(0.58F));
    CHECK(walker.feet().y == Approx(54 - radius_m).margin(stride_m));
}

// ACEmulator's recorded walks let go of the hatch's edge at a drop of 0.735 m, and not at 0.8 m.
TEST_CASE("a walker is held at the edge of a drop of a metre", "[physics]") {
    Yard yard;
    yard.add_box({40, 40, 0}, {60, 52, 1});
    Walker walker{yard, {50, 50, 1}};
    CHECK(walker.go(north * run_m_s, 1));
    CHECK(walker.feet().y == Approx(52).margin(test::human.foot.radius / 2));
    CHECK(walker.feet().z == standing_on(1));
}

TEST_CASE("a walker steps down 0.7 m without leaving the ground", "[physics]") {
    Yard yard;
    yard.add_box({40, 40, 0}, {60, 52, 0.7F});
    Walker walker{yard, {50, 50, 0.7F}};
    CHECK(walker.go(north * run_m_s, 1));
    CHECK(walker.feet().y == Approx(50 + run_m_s).margin(0.001));
    CHECK(walker.feet().z == standing_on(0));
}

TEST_CASE("a walker slides along a high ledge, and leaves it only by jumping", "[physics]") {
    Yard yard;
    yard.add_box({40, 40, 0}, {70, 52, 3});
    Walker walker{yard, {50, 51, 3}};
    CHECK(walker.go({2, 3, 0}, 2));
    CHECK(walker.feet().z == standing_on(3));
    CHECK(walker.feet().x == Approx(50 + 2 * 2).margin(stride_m));
    CHECK(walker.feet().y == Approx(52).margin(radius_m / 2));

    physics::launch(walker.body, {0, 2, 3});
    walker.go({}, 2);
    CHECK(walker.body.is_grounded());
    CHECK(walker.feet().z == standing_on(0));
}

TEST_CASE("a ramp is walkable up to 48.38 degrees", "[physics]") {
    const float slope_deg = GENERATE(48.2F, 48.6F);
    Yard yard;
    add_ramp(yard, 51, 10, slope_deg);
    Walker walker{yard, {50, 50, 0}};
    CHECK(walker.go(north * run_m_s, 2));
    if (slope_deg < 48.38F) {
        CHECK(walker.feet().z > 3);
    } else {
        CHECK(walker.feet().z == standing_on(0));
    }
}

TEST_CASE("a hillside is walkable up to 48.38 degrees", "[physics]") {
    // Over a 24 m cell these are 47.3 and 49.4 degrees.
    const int rise_m = GENERATE(26, 28);
    Yard yard;
    for (std::size_t column = 0; column < dat::terrain_vertices_per_side; ++column) {
        yard.terrain.heights[dat::terrain_index(column, 3)] = static_cast<std::uint8_t>(rise_m);
    }
    Walker walker{yard, {50, 47, 0}};
    CHECK(walker.go(north * run_m_s, 2));
    if (rise_m == 26) {
        CHECK(walker.feet().z > 3);
    } else {
        CHECK(walker.feet().z == standing_on(0));
    }
}

TEST_CASE("a walker slides along a wall, keeping its speed along it", "[physics]") {
    Yard yard;
    yard.add_box({40, 51, 0}, {70, 52, 3});
    Walker walker{yard, {50, 50, 0}};
    CHECK(walker.go({2, 3, 0}, 2));
    CHECK(walker.feet().x == Approx(50 + 2 * 2).margin(0.01));
    CHECK(walker.feet().y <= 51 - radius_m + epsilon_m);
    CHECK(walker.feet().y > 51 - radius_m - stride_m);
}

TEST_CASE("a jump rises and lands as gravity says", "[physics]") {
    const float height_m = GENERATE(0.35F, 2.0F, 8.0F);
    const float take_off_m_s = std::sqrt(19.6F * height_m);
    Yard yard;
    Walker walker{yard, {50, 50, 0}};
    const float ground = walker.feet().z;
    physics::launch(walker.body, {0, run_m_s, take_off_m_s});

    float highest = 0;
    float airborne_s = 0;
    while (!walker.body.is_grounded() && airborne_s < 10) {
        walker.tick(east * run_m_s); // Legs are no use in the air.
        airborne_s += tick_s;
        highest = std::max(highest, walker.feet().z - ground);
    }
    CHECK(highest == Approx(height_m).margin(0.002));
    CHECK(airborne_s == Approx(2 * take_off_m_s / 9.8).margin(tick_s));
    CHECK(walker.feet().x == 50);
    CHECK(walker.feet().y == Approx(50 + run_m_s * airborne_s).margin(stride_m));
    CHECK(walker.feet().z == standing_on(0));
}

TEST_CASE("a body that drops between two 60 degree slopes can jump out", "[physics]") {
    Yard yard;
    add_ramp(yard, 50, 1.5F, 60);
    add_ramp(yard, 50, -1.5F, 60);
    Walker walker{yard, {50, 50.3F, 6}};
    walker.go({}, 3);
    REQUIRE(walker.body.is_grounded());
    CHECK(walker.feet().y == Approx(50).margin(0.05));
    const float wedged_centre_z = radius_m / std::cos(to_radians(60));
    CHECK(walker.feet().z + human.foot.centre.z == Approx(wedged_centre_z).margin(0.1));

    physics::launch(walker.body, {0, 2, 9});
    walker.go({}, 3);
    CHECK(walker.feet().y > 51.5F);
    CHECK(walker.feet().z == standing_on(0));
}

/// A yard with the model of a door: 4 m wide, 0.1 m thick, and facing north.
struct YardWithDoor : Yard {
    DataId door_id;
    std::shared_ptr<const world::Model> door;

    YardWithDoor() {
        const demogen::Shape leaf = demogen::box(stone, {-2, -0.05F, 0}, {2, 0.05F, 2.5F});
        demogen::Collision collision;
        collision.add_solid(leaf);
        door_id = files.add_model(leaf, collision);
    }

    physics::Obstacle shut_door_at(glm::vec3 place) {
        door = assets->model(door_id);
        return {.id = {2},
                .model = door.get(),
                .pose = door->rest_pose,
                .position = at(place),
                .bounds = world::placed(door->bounds, {place})};
    }
};

TEST_CASE("a body that is placed in a shut door in a doorway comes out of it", "[physics]") {
    YardWithDoor yard;
    yard.add_box({47, 49, 0}, {49, 51, 3});
    yard.add_box({51, 49, 0}, {53, 51, 3});
    Walker walker{yard, {50, 55, 0}};
    walker.obstacles = {yard.shut_door_at({50, 50, 0})};
    REQUIRE(
        physics::place({walker.world, walker.obstacles}, walker.body, yard.at({50, 49.98F, 0})));
    CHECK(std::abs(walker.feet().y - 50) > radius_m);
}

TEST_CASE("a body stays grounded on a turned, scaled ramp across a land cell's edge", "[physics]") {
    Yard yard;
    const demogen::Shape wedge =
        demogen::prism(yard.stone, {{-1, 0, 0}, {-1, 2, 0}, {-1, 2, 1}}, {2, 0, 0});
    demogen::Collision collision;
    collision.add_solid(wedge);
    dat::Setup setup = yard.files.one_part_setup(wedge, collision);
    setup.flags |= dat::Setup::has_scales;
    setup.scales = {{2, 5, 3.5F}};
    const Frame frame{{44, 44, 0}, rotation_from_heading(37)};
    yard.site.add_static(yard.files.add(setup), frame);
    Walker walker{yard, to_parent(frame, {0, 7, 2.5F})};
    const glm::vec3 start = walker.feet();
    CHECK(walker.body.position.cell != yard.at(frame.origin).cell);
    CHECK(start.z == Approx(2.47).margin(0.03));
    CHECK(walker.go(glm::vec3{0}, 10));
    CHECK(walker.feet() == start);
}

TEST_CASE("stairs made of separate ramps are run up and down at any speed", "[physics]") {
    const float speed_m_s = GENERATE(1.0F, run_m_s, top_speed_m_s);
    Yard yard;
    for (const float flight : {0.0F, 1.0F, 2.0F}) {
        const glm::vec3 foot{48, 52 + 2.001F * flight, 1.5F * flight};
        yard.add_solid(demogen::prism(
            yard.stone, {foot, foot + glm::vec3{0, 2, 0}, foot + glm::vec3{0, 2, 1.5F}},
            {4, 0, 0}));
    }
    yard.add_box({48, 58, 0}, {52, 90, 4.5F});
    Walker walker{yard, {50, 50, 0}};
    CHECK(walker.go(north * speed_m_s, 14 / speed_m_s));
    CHECK(walker.feet().z == standing_on(4.5F));
    CHECK(walker.go(-north * speed_m_s, 16 / speed_m_s));
    CHECK(walker.feet().z == standing_on(0));
}

TEST_CASE("the lips of the cottage's cellar ramp are crossed at any speed, in the right cells",
          "[physics]") {
    NEEDS_TEST_DATA();
    const float speed_m_s = GENERATE(1.0F, run_m_s, top_speed_m_s);
    const world::World world = world_around(cottage_assets(), cottage::block);
    Walker walker{world, {cottage::cellar, {{153.9F, 5.1F, 90}}}};
    for (const auto& [way, end] : {std::pair{north, cottage::hall}, {-north, cottage::cellar}}) {
        for (int tick = 0; tick < 330; ++tick) {
            walker.tick(way * speed_m_s);
            REQUIRE(walker.body.is_grounded());
            REQUIRE(CottageReference::get().holds(walker.body.position.cell,
                                                  walker.feet() + human.foot.centre));
        }
        CHECK(walker.body.position.cell == end);
    }
    CHECK(walker.feet().z == standing_on(90.001F));
}

TEST_CASE("a shut door stops a walker, who goes on once it opens", "[physics]") {
    YardWithDoor yard;
    Walker walker{yard, {50, 50, 0}};
    walker.obstacles = {yard.shut_door_at({50, 52, 0})};
    walker.go(north * run_m_s, 1);
    const float stopped_at = walker.feet().y;
    CHECK(stopped_at < 52 - radius_m);

    walker.obstacles.clear();
    walker.go(north * run_m_s, 1);
    CHECK(walker.feet().y == Approx(stopped_at + run_m_s).margin(0.001));
}

TEST_CASE("a door that shuts on a walker neither pushes it nor holds it", "[physics]") {
    const float off_centre_m = GENERATE(0.0F, 0.03F, 0.3F);
    const float way = GENERATE(1.0F, -1.0F);
    CAPTURE(off_centre_m, way);
    YardWithDoor yard;
    Walker walker{yard, {50, 50 + way * off_centre_m, 0}};
    const Position before = walker.body.position;
    walker.obstacles = {yard.shut_door_at({50, 50, 0})};
    walker.go({}, 1);
    CHECK(walker.body.position == before);

    // Slowly, since a running stride would clear the leaf in one tick.
    const float creep_m_s = 1;
    CHECK(walker.go(north * (way * creep_m_s), 1));
    CHECK(walker.feet().y == Approx(before.frame.origin.y + way * creep_m_s).margin(0.001));
}

TEST_CASE("a walker crosses into the next landblock without losing a step", "[physics]") {
    const LandblockId west = GENERATE(LandblockId{0, 0}, LandblockId{0xFD, 0xFE});
    Yard yard{west};
    Walker walker{yard, {190, 50, 0}};
    CHECK(walker.go(east * run_m_s, 1));
    const std::uint16_t third_cell_north = 3;
    CHECK(walker.body.position.cell == cell_in(neighbour(west, 1, 0).value(), third_cell_north));
    CHECK(walker.feet().x == Approx(190 + run_m_s - landblock_size_m).margin(0.001));
}

TEST_CASE("land that is not loaded is a wall, on foot and in the air", "[physics]") {
    Yard yard;
    Walker walker{yard, {50, 191, 0}};
    CHECK(walker.go({2, 3, 0}, 2));
    CHECK(walker.feet().x == Approx(50 + 2 * 2).margin(0.01));

    physics::launch(walker.body, {0, top_speed_m_s, 5});
    walker.go({}, 2);
    CHECK(walker.body.is_grounded());
    CHECK(landblock_of(walker.body.position.cell) == yard.site.block());
    CHECK(walker.feet().y <= landblock_size_m);
    CHECK_FALSE(physics::place({walker.world, {}}, walker.body, yard.at({50, 200, 0})));
}

/// Two rooms under the ground, joined by a doorway that is 0.2 m thick.
struct Dungeon {
    static constexpr float floor_z = -10;
    static constexpr std::array<std::array<glm::vec3, 2>, 3> boxes{{
        {{{48, 46, floor_z}, {52, 50, floor_z + 3}}},
        {{{49, 50, floor_z}, {51, 50.2F, floor_z + 2.5F}}},
        {{{48, 50.2F, floor_z}, {52, 54, floor_z + 3}}},
    }};

    Yard yard;
    std::vector<CellId> cells;

    Dungeon() {
        demogen::Interior interior;
        for (const auto& [low, high] : boxes) {
            interior.add(yard.room(low, high));
        }
        interior.openings = {{across_y(50, {49, floor_z}, {51, floor_z + 2.5F}), 0, 1},
                             {across_y(50.2F, {49, floor_z}, {51, floor_z + 2.5F}), 1, 2}};
        cells = yard.site.add_interior(yard.files, interior, {});
    }

    /// Whether the point is within the box that the cell was built from.
    [[nodiscard]] bool holds(CellId cell, glm::vec3 point) const {
        const auto& [low, high] = boxes.at(std::ranges::find(cells, cell) - cells.begin());
        return glm::distance(glm::clamp(point, low, high), point) <= epsilon_m;
    }
};

TEST_CASE("a runner at top speed is in the right cell all through a thin doorway", "[physics]") {
    const float start_y = GENERATE(47.0F, 47.1F, 47.2F, 47.3F, 47.4F, 47.5F);
    Dungeon dungeon;
    Walker walker{dungeon.yard.load(), {dungeon.cells[0], {{50, start_y, Dungeon::floor_z}}}};
    for (int tick = 0; tick < 9; ++tick) {
        walker.tick(north * top_speed_m_s);
        REQUIRE(dungeon.holds(walker.body.position.cell, walker.feet() + human.foot.centre));
    }
    CHECK(walker.feet().y == Approx(start_y + 9 * top_speed_m_s * tick_s).margin(0.001));
}

TEST_CASE("random running and jumping never passes a wall", "[physics]") {
    std::mt19937 random{GENERATE(1U, 2U, 3U)};
    const auto up_to = [&random](float most) {
        return most * static_cast<float>(random() % 1000) / 1000;
    };
    Dungeon dungeon;
    Walker walker{dungeon.yard.load(), {dungeon.cells[0], {{50, 48, Dungeon::floor_z}}}};
    bool reached_far_room = false;
    for (int leg = 0; leg < 150; ++leg) {
        const glm::vec3 direction = rotation_from_heading(up_to(360)) * north;
        const glm::vec3 velocity = direction * up_to(top_speed_m_s);
        if (leg % 4 == 0 && walker.body.is_grounded()) {
            physics::launch(walker.body, velocity + world_up * up_to(10));
        }
        for (int tick = 0; tick < 10; ++tick) {
            walker.tick(velocity);
            INFO(format_location(walker.body.position));
            REQUIRE(dungeon.holds(walker.body.position.cell, walker.feet() + human.foot.centre));
            REQUIRE(walker.feet().x == Approx(50).margin(2 - radius_m + 0.001));
            REQUIRE(walker.feet().y == Approx(50).margin(4 - radius_m + 0.001));
            reached_far_room = reached_far_room || walker.body.position.cell == dungeon.cells[2];
        }
    }
    CHECK(reached_far_room);
}

constexpr float probe_radius_m = 0.3F;

TEST_CASE("a swept sphere stops at its first contact", "[physics]") {
    Yard yard;
    yard.add_box({48, 52, 0}, {52, 53, 3});
    const physics::Space space{yard.load(), {}};
    const auto sweep = [&](glm::vec3 from, glm::vec3 move) {
        return physics::sweep_sphere(space, {yard.at(from).cell, from}, move, probe_radius_m);
    };

    SECTION("with a face") {
        const physics::SweepResult result = sweep({50, 50, 1}, north * 10.0F);
        CHECK(result.fraction == Approx((2 - probe_radius_m) / 10).margin(1e-4));
        CHECK(result.hit.value().normal.y == Approx(-1));
        CHECK(result.hit.value().owner.kind == physics::Owner::Kind::static_object);
        CHECK_FALSE(result.started_solid);
    }
    SECTION("with an edge") {
        // The radius and these two are the sides of a right triangle.
        const float aside_m = 0.18F;
        const float short_m = 0.24F;
        CHECK(sweep({52 + aside_m, 50, 1}, north * 10.0F).end.point.y ==
              Approx(52 - short_m).margin(0.001));
    }
    SECTION("with the ground") {
        const physics::SweepResult result = sweep({40, 40, 2}, {3, 0, -4});
        CHECK(result.end.point.z == Approx(probe_radius_m).margin(0.001));
        CHECK(result.hit.value().owner.kind == physics::Owner::Kind::terrain);
    }
    SECTION("or goes all the way, if it just misses") {
        const physics::SweepResult result = sweep({52.01F + probe_radius_m, 50, 1}, north * 10.0F);
        CHECK_FALSE(result.hit);
        CHECK(result.fraction == 1);
        CHECK(result.end.point.y == Approx(60));
    }
    SECTION("or stays put, if it starts in something") {
        const physics::SweepResult result = sweep({50, 51.9F, 1}, north * 10.0F);
        CHECK(result.started_solid);
        CHECK(result.fraction == 0);
    }
}

TEST_CASE("a swept sphere is stopped by a shut door, but not by a creature", "[physics]") {
    YardWithDoor yard;
    const world::World& world = yard.load();
    physics::Obstacle obstacle = yard.shut_door_at({50, 52, 0});
    obstacle.is_creature = GENERATE(false, true);
    const physics::Spot from{obstacle.position.cell, {50, 50, 1}};
    const physics::SweepResult result =
        physics::sweep_sphere({world, {&obstacle, 1}}, from, north * 5.0F, probe_radius_m);
    CHECK(result.hit.has_value() != obstacle.is_creature);
}

TEST_CASE("a sweep through portals ends in the cell that it reaches", "[physics]") {
    Dungeon dungeon;
    const physics::Spot from{dungeon.cells[0], {50, 48, Dungeon::floor_z + 1}};
    const physics::SweepResult result =
        physics::sweep_sphere({dungeon.yard.load(), {}}, from, north * 20.0F, probe_radius_m);
    CHECK(result.end.cell == dungeon.cells[2]);
    CHECK(result.end.point.y == Approx(54 - probe_radius_m).margin(0.001));
}

} // namespace
} // namespace acdream::test
