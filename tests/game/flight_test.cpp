// Projectiles, flown from what a server says at their launch.
#include "support/pack_table.hpp"

namespace acdream::test {
namespace {

constexpr ObjectId bolt{0x80001000};

struct Range : PackTable {
    /// From a point measured from the player's feet.
    void launch(glm::vec3 from, glm::vec3 velocity, std::uint32_t more_state = 0) {
        namespace state = protocol::physics_state;
        Position position = start();
        position.frame.origin += from;
        game.handle(protocol::CreateObject{
            {.id = bolt,
             .physics = {.state = state::missile | state::points_along_path | more_state,
                         .position = position,
                         .setup = DataId{0x02000001},
                         .scale = 0.2F,
                         .velocity = velocity}}});
    }

    void run_ticks(int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            game.tick(world);
        }
    }

    /// The server hides a projectile that has hit something.
    void hear_of_end() {
        namespace state = protocol::physics_state;
        game.handle(protocol::StateUpdate{
            .id = bolt, .state = state::no_draw | state::ethereal, .state_counter = 1});
        wait(1);
    }

    [[nodiscard]] const Position& shown() const {
        return object(bolt).description.physics.position.value();
    }
    [[nodiscard]] glm::vec3 flown() const { return offset(start(), shown()); }
};

TEST_CASE("an arrow arcs, and points along its path", "[game]") {
    Range range;
    range.launch({0, 0, 5}, {0, 6, 4.9F}, protocol::physics_state::gravity);
    range.wait(1);
    CHECK(glm::distance(range.flown(), {0, 6, 5}) < 0.3F);
    CHECK((range.shown().frame.rotation * local_forward).z == Approx(-0.63).margin(0.05));
}

TEST_CASE("a bolt stops at the ground, and waits there for the server", "[game]") {
    Range range;
    range.launch({0, 3, 2}, {0, 4, -4});
    range.wait(2);
    CHECK(glm::distance(range.flown(), {0, 5, 0}) < 0.3F);
}

TEST_CASE("a projectile collides where its sphere is, which need not be its origin", "[game]") {
    Range range;
    range.launch({0, 3, 2}, {0, 8, -1});
    range.wait(4);
    const Sphere& sphere = range.object(bolt).model->spheres.at(0);
    CHECK(range.flown().z == Approx(0.2 * (sphere.radius - sphere.centre.z)).margin(0.02));
}

TEST_CASE("a bolt that ends as it is launched bursts where it began", "[game]") {
    Range range;
    range.launch({0, -1.1F, 1}, {0, 15, 0});
    range.hear_of_end();
    CHECK(range.flown().y == Approx(-1.1).margin(0.01));
}

TEST_CASE("a bolt passes through a creature unless the server says that it hit", "[game]") {
    Range range;
    range.launch({0, -5, 1}, {0, 10, 0});
    SECTION("with no word") {
        range.wait(1);
        CHECK(range.flown().y == Approx(5).margin(0.4));
    }
    SECTION("with word of a hit, a little early or late") {
        range.run_ticks(GENERATE(11, 14, 16));
        range.hear_of_end();
        CHECK(range.flown().y == Approx(-0.54).margin(0.03)); // Half a step short.
    }
}

TEST_CASE("a bolt that grazes a creature ends there, unless it lands on time", "[game]") {
    Range range;
    range.receive(protocol::DeleteObject{other_id, life});
    constexpr int ticks_to_pass = 5;
    SECTION("the ground is a tick further") {
        range.launch({0.85F, -5.3F, 0.87F}, {0, 30, -4});
        range.run_ticks(ticks_to_pass);
        range.hear_of_end();
        CHECK(range.flown().y == Approx(1.2).margin(0.05));
    }
    SECTION("the ground is three ticks further") {
        range.launch({0.85F, -5.3F, 1}, {0, 30, -4});
        range.run_ticks(ticks_to_pass);
        range.hear_of_end();
        CHECK(range.flown().y == Approx(-0.3).margin(0.05));
    }
}

TEST_CASE("a bolt meets a runner where the server last heard of it", "[game]") {
    Range range;
    range.receive(protocol::DeleteObject{other_id, life});
    range.game.press(game::Control::forward);
    range.game.tick(range.world);
    const glm::vec3 reported =
        offset(Range::start(), range.sent<protocol::AutonomousPosition>().at(0).report.position);

    const glm::vec3 right = Range::start().frame.rotation * glm::vec3{1, 0, 0};
    range.launch(reported + world_up - 5.0F * right, 10.0F * right);
    range.run_ticks(16);
    REQUIRE(range.has_moved(player_id));
    range.hear_of_end();
    CHECK(glm::dot(range.flown() - reported, right) == Approx(-0.54).margin(0.03));
}

} // namespace
} // namespace acdream::test
