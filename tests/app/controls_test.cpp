#include "support/catch.hpp"
#include "support/worlds.hpp"

#include "acdream/app/controls.hpp"

namespace acdream::app {
namespace {

using game::Control;

/// Controls, with an empty game for them to act on.
struct Desk {
    world::Loader loader{test::demo_assets(), world::Loading::at_once};
    game::Game game{loader};
    Controls controls;

    std::vector<game::Command> frame(float seconds = 0.1F) {
        return controls.finish_frame(game, seconds);
    }
};

TEST_CASE("a tap within one frame reaches the game once, in order", "[app]") {
    Desk desk;
    desk.controls.press(Control::jump);
    desk.controls.release(Control::jump);
    const std::vector<game::Command> commands = desk.frame();
    REQUIRE(commands.size() == 2);
    CHECK(std::get<game::Press>(commands[0]).control == Control::jump);
    CHECK(std::get<game::Release>(commands[1]).control == Control::jump);
    CHECK(desk.frame().empty());
}

TEST_CASE("only what is held can be released", "[app]") {
    Desk desk;
    desk.controls.press(Control::forward);
    desk.controls.press(ViewAction::orbit_left);
    desk.frame();
    const float yaw_rad = desk.controls.boom().yaw_rad;

    desk.controls.release(Control::jump);
    desk.controls.release_all();
    const std::vector<game::Command> commands = desk.frame();
    REQUIRE(commands.size() == 1);
    CHECK(std::get<game::Release>(commands[0]).control == Control::forward);
    CHECK(desk.controls.boom().yaw_rad == yaw_rad);
}

TEST_CASE("camera keys move the boom as far at any frame rate, and never the player", "[app]") {
    const int frames_per_s = GENERATE(10, 144);
    Desk desk;
    desk.controls.press(ViewAction::orbit_left);
    desk.controls.press(ViewAction::zoom_out);
    for (int frame = 0; frame < frames_per_s; ++frame) {
        REQUIRE(desk.frame(1.0F / static_cast<float>(frames_per_s)).empty());
    }
    CHECK(desk.controls.boom().yaw_rad == Approx(to_radians(120)).margin(0.001));
    CHECK(desk.controls.boom().distance_m == Approx(7.95).margin(0.01));
}

TEST_CASE("the wheel stops at the boom's limits, and a reset undoes it", "[app]") {
    Controls controls;
    controls.zoom(100);
    CHECK(controls.boom().distance_m == 2);
    controls.zoom(-100);
    CHECK(controls.boom().distance_m == 40);
    controls.press(ViewAction::reset_camera);
    CHECK(controls.boom().distance_m == camera::Boom{}.distance_m);
}

TEST_CASE("the use key does nothing with nothing nearby", "[app]") {
    Desk desk;
    desk.controls.press(ViewAction::use_nearest);
    CHECK(desk.frame().empty());
}

} // namespace
} // namespace acdream::app
