// The camera's modes and settings, and the controls that work them.
#include "camera/rig.hpp"
#include "support/catch.hpp"
#include "support/playtest.hpp"

#include "acdream/scene/picking.hpp"

namespace acdream::test {
namespace {

using camera::Mode;

TEST_CASE("first person looks out from just before the pivot, with no lag and no player",
          "[camera]") {
    Yard yard;
    Rig rig{yard};
    rig.frame();
    rig.boom = {.pitch_rad = 0.2F, .mode = Mode::first_person};
    rig.stand_at({51, 50, 0});
    const Eye eye = rig.frame();
    CHECK(glm::distance(eye.position, glm::vec3{51, 50.18F, 1.5F}) < 1e-4F);
    CHECK(downward_tilt_rad(eye) == Approx(0.2));
    CHECK(eye.player_fade == 1);
}

TEST_CASE("look-down and the map look along (0, 0.5, -1.8), from 2 m and 450 m back", "[camera]") {
    const auto [mode, back_m] =
        GENERATE(std::pair{Mode::look_down, 2.0F}, std::pair{Mode::map, 450.0F});
    Yard yard;
    Rig rig{yard};
    rig.stand_at({50, 150, 0});
    rig.subject.centre.cell = yard.at({50, 150, 0}).cell;
    rig.boom.mode = mode;
    const Eye eye = rig.frame();
    const glm::vec3 forward = glm::normalize(glm::vec3{0, 0.5F, -1.8F});
    CHECK(glm::distance(eye.forward, forward) < 1e-4F);
    CHECK(glm::dot(eye.pivot - eye.position, forward) == Approx(back_m).margin(0.01));
    CHECK(glm::dot(eye.position - eye.pivot, eye.up) == Approx(0.75).margin(0.01));
}

TEST_CASE("any mode can follow any other at any frame, and the arm holds in each", "[camera]") {
    Yard yard;
    demogen::Interior interior;
    interior.add(yard.room({48, 48, 0}, {52, 52, 2.5F}));
    const CellId room = yard.site.add_interior(yard.files, interior, {}).front();
    Rig rig{yard};
    rig.subject.centre.cell = room;
    for (int pair = 0; pair < 16; ++pair) {
        for (const int mode : {pair / 4, pair % 4}) {
            rig.boom.mode = static_cast<Mode>(mode);
            const Eye eye = rig.run_for(0.1F);
            REQUIRE(eye.arm_end.cell == room);
            REQUIRE(rig.world.room(room)->depth(eye.position) > arm_radius_m - 0.001F);
        }
    }
}

TEST_CASE("the arm stops at the edge of the land that is loaded", "[camera]") {
    Yard yard;
    Rig rig{yard};
    rig.stand_at({50, 5, 0});
    rig.subject.centre.cell = yard.at({50, 5, 0}).cell;
    rig.boom.distance_m = 40;
    const Eye eye = rig.frame();
    CHECK(eye.arm_end.cell == yard.at({50, 0.1F, 0}).cell);
    CHECK(eye.position.y == Approx(0).margin(0.01));
}

TEST_CASE("a setting is found by its name, and kept within its limits", "[camera]") {
    camera::Settings settings;
    camera::parse_setting(" Field-Of-View", "110 ").apply_to(settings);
    camera::parse_setting("slope-alignment", "OFF").apply_to(settings);
    CHECK((settings == camera::Settings{.aligns_to_slope = false, .field_of_view_deg = 110}));
    CHECK_THROWS_WITH(camera::parse_setting("arm-radius", "2"), has_text("from 0.1 to 0.32"));
    CHECK_THROWS_WITH(camera::parse_setting("arm", "maybe"), has_text("on or off"));
    CHECK_THROWS_WITH(camera::parse_setting("zoom", "1"), has_text("mouse-smoothing"));
    CHECK(to_degrees(camera::lens_for(16.0F / 9, 0.3F).fov_y_rad) == Approx(53.6).margin(0.05));
    CHECK(to_degrees(camera::lens_for(4.0F / 3, 0.3F, 60).fov_y_rad) == Approx(48.6).margin(0.05));
}

TEST_CASE("zooming in past 2 m enters first person, and zooming out leaves it", "[camera]") {
    app::Controls controls;
    controls.zoom(5);
    CHECK(controls.boom().distance_m == 2);
    CHECK(controls.boom().mode == Mode::chase);
    controls.zoom(1);
    CHECK(controls.boom().mode == Mode::first_person);
    CHECK(controls.boom().pitch_rad == 0);
    controls.zoom(-1);
    CHECK(controls.boom().mode == Mode::chase);
    CHECK(controls.boom().pitch_rad == boom_pitch_rad);
}

TEST_CASE("each mode's key enters it, and leaves it again", "[camera]") {
    const auto [name, mode] =
        GENERATE(std::pair{"first-person", Mode::first_person},
                 std::pair{"look-down", Mode::look_down}, std::pair{"map-view", Mode::map});
    app::Controls controls;
    controls.press(app::action_named(name).value());
    CHECK(controls.boom().mode == mode);
    controls.press(app::action_named(name).value());
    CHECK(controls.boom().mode == Mode::chase);
    controls.press(app::action_named("rigid-camera").value());
    CHECK_FALSE(controls.view_settings.camera.damped);
}

TEST_CASE("the player is in view in the first frame after the map", "[camera]") {
    Yard yard;
    Rig rig{yard};
    rig.boom.mode = Mode::map;
    rig.run_for(1);
    rig.boom.mode = Mode::chase;
    const Eye eye = rig.frame();
    CHECK(glm::distance(eye.position + eye.forward * rig.boom.distance_m, eye.pivot) < 0.001F);
}

TEST_CASE("a window wider than 16:9 loses nothing above or below", "[camera]") {
    CHECK(to_degrees(camera::lens_for(32.0F / 9, 0.3F).fov_y_rad) == Approx(53.6).margin(0.05));
}

TEST_CASE("half a degree moves the camera at any frame rate", "[camera]") {
    Playtest playtest;
    playtest.frame_s = GENERATE(1.0 / 30, 1.0 / 300);
    Player& player = playtest.join();
    playtest.play(player, "face 0\nwait 3");
    float heading_deg = 0;
    playtest.watch(player, "wait 0.1\norbit 0.5 0.1\nwait 2",
                   [&](const scene::Scene& scene) { heading_deg = heading_of(scene.eye.forward); });
    CHECK(heading_deg == Approx(0.5).margin(0.16));
}

TEST_CASE("in first person the camera's keys move the view their own way", "[camera]") {
    Playtest playtest;
    Player& player = playtest.join();
    playtest.play(
        player, "face 0\npress first-person\nhold camera-right 0.5\nhold camera-down 0.25\nwait 1");
    CHECK(heading_of(player.body().position.frame.rotation) == Approx(60).margin(3));
    CHECK(to_degrees(player.controls.boom().pitch_rad) == Approx(30).margin(3));
}

TEST_CASE("looking down leaves the boom's pitch as it was", "[camera]") {
    app::Controls controls;
    controls.press(app::ViewAction::look_down);
    controls.look({0, 200}, 0);
    CHECK(controls.boom().pitch_rad == boom_pitch_rad);
}

TEST_CASE("freezing the view ends an autorun", "[camera]") {
    Playtest playtest;
    Player& player = playtest.join();
    playtest.play(player, "press autorun\nwait 0.3");
    player.controls.begin_flight(local_forward);
    playtest.play(player, "wait 0.5");
    const glm::vec3 stopped_at = player.origin();
    playtest.play(player, "wait 0.5");
    CHECK(player.origin() == stopped_at);
}

TEST_CASE("with mouse turning the view turns at once, and the player follows it", "[camera]") {
    const std::string setting =
        GENERATE("set mouse-turning on\nset damping off", "press first-person");
    Playtest playtest;
    Player& player = playtest.join();
    playtest.play(player, setting);
    player.controls.look({450, 0}, 0);
    playtest.watch(player, "wait 1.5", [](const scene::Scene& scene) {
        REQUIRE(heading_of(scene.eye.forward) == Approx(90).margin(0.05));
    });
    CHECK(heading_of(player.body().position.frame.rotation) == Approx(90).margin(0.05));
    CHECK_FALSE(player.controls.boom().heading_deg);
}

TEST_CASE("picking finds the door, the ground or nothing, and not through a wall", "[camera]") {
    Playtest playtest;
    Player& player = playtest.join();
    const auto pick_at = [&](glm::vec3 point) {
        scene::Pick picked;
        playtest.watch(player, "wait 0.1", [&](const scene::Scene& scene) {
            const glm::vec3 seen = visibility::Projection{scene::viewpoint_of(scene.eye)}.project(
                point - scene.eye.position);
            picked = scene::pick(player.client.game(), player.client.world(), scene.eye,
                                 glm::vec2{seen} / seen.z);
        });
        return picked;
    };
    playtest.play(player, "goto 86 86.5\nface 0");
    const game::Object& door = player.sees("Cottage Door");
    const glm::vec3 handle = door.figure->body.position.frame.origin + world_up;
    CHECK(pick_at(handle).object == door.id());
    CHECK(glm::distance(pick_at({87, 87, 20}).ground.value(), glm::vec2{87, 87}) < 0.05F);
    CHECK_FALSE(pick_at({88, 88, 22}).ground);

    playtest.play(player, "say /teleloc 0x7F7F001D [87 99 20] 0 0 0 1\nwait 1");
    CHECK_FALSE(pick_at(handle).object);

    // A portal's swirl can be picked, but not the empty corners of its square.
    playtest.play(player, "say /teleloc 0x7F7F003E [168 137 20]\nwait 1");
    const game::Object& portal = player.sees("Barrow Portal");
    const glm::vec3 middle = portal.figure->body.position.frame.origin + world_up * 1.55F;
    CHECK(pick_at(middle + glm::vec3{1.1F, 0, 0}).seen == portal.id());
    CHECK(pick_at(middle + glm::vec3{1.2F, 0, 1.2F}).seen != portal.id());
}

} // namespace
} // namespace acdream::test
