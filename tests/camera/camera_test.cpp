#include "camera/rig.hpp"
#include "support/catch.hpp"
#include "support/playtest.hpp"
#include "support/worlds.hpp"

#include "acdream/camera/chase_camera.hpp"
#include "acdream/camera/mouse_filter.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::test {
namespace {

TEST_CASE("the eye starts 2.5 m behind and 0.75 m above a pivot 1.5 m up", "[camera]") {
    Yard yard;
    const Eye eye = Rig{yard}.frame();
    CHECK(glm::distance(eye.position, pivot + glm::vec3{0, -2.5F, 0.75F}) < 0.002F);
    CHECK(to_degrees(downward_tilt_rad(eye)) == Approx(16.7).margin(0.05));
    CHECK(glm::dot(eye.up, eye.forward) == Approx(0).margin(1e-6));
    CHECK(eye.up.z > 0);
    CHECK(eye.player_fade == 0);
}

TEST_CASE("the boom orbits clockwise from behind the player, looking at the pivot", "[camera]") {
    Yard yard;
    Rig rig{yard};
    rig.subject.facing = {1, 0, 0};
    rig.boom = {.yaw_rad = pi / 2, .pitch_rad = pi / 6, .distance_m = 10};
    const Eye eye = rig.frame();
    const glm::vec3 to_the_north{0, 10 * std::cos(pi / 6), 10 * std::sin(pi / 6)};
    CHECK(glm::distance(eye.position, pivot + to_the_north) < 0.001F);
    CHECK(glm::distance(eye.position + eye.forward * 10.0F, pivot) < 0.001F);
}

TEST_CASE("the boom's distance and pitch keep to their limits", "[camera]") {
    const camera::Boom least = camera::clamped({.pitch_rad = -3, .distance_m = 0});
    CHECK(least.pitch_rad == -0.7F);
    CHECK(least.distance_m == 2);
    const camera::Boom most = camera::clamped({.pitch_rad = 3, .distance_m = 100});
    CHECK(most.pitch_rad == 1.4F);
    CHECK(most.distance_m == 40);
}

TEST_CASE("the view tilts with the ground only while moving in both x and y", "[camera]") {
    const float slope_rad = GENERATE(0.2F, -0.2F);
    const bool aligns = GENERATE(true, false);
    Yard yard;
    Rig rig{yard, {.damped = false, .aligns_to_slope = aligns}};
    rig.subject.ground_normal = {0, -std::sin(slope_rad), std::cos(slope_rad)};
    const Approx level = Approx(boom_pitch_rad).margin(1e-4);
    const Approx moving = Approx(boom_pitch_rad - (aligns ? slope_rad : 0)).margin(1e-4);
    CHECK(downward_tilt_rad(rig.frame()) == level);

    rig.subject.velocity = {0, 4, 0};
    CHECK(downward_tilt_rad(rig.frame()) == level);

    // Velocity is only a gate, so its direction makes no difference.
    rig.subject.velocity = {3, -1, 2};
    CHECK(downward_tilt_rad(rig.frame()) == moving);

    // It stays in the mean for five frames.
    rig.subject.velocity = {0, 0, 0};
    CHECK(downward_tilt_rad(rig.run_for(4 * frame_s)) == moving);
    CHECK(downward_tilt_rad(rig.frame()) == level);
}

TEST_CASE("a facing that is square to the ground is kept as it is", "[camera]") {
    CHECK(camera::chase_heading(local_forward, local_forward, {1, 1, 0}) == local_forward);
}

TEST_CASE("the eye closes stiffness * dt * 10 of its way in a frame, and no more", "[camera]") {
    const float stiffness = GENERATE(0.45F, 0.9F);
    const float seconds = GENERATE(0.0F, 1.0F / 144, 1.0F / 30, 10.0F);
    Yard yard;
    Rig rig{yard, {.eye_stiffness = stiffness}};
    const Eye before = rig.frame();
    rig.stand_at({51, 50, 0});
    const float share = std::min(stiffness * seconds * 10, 1.0F);
    CHECK(rig.frame(seconds).position.x - before.position.x == Approx(share).margin(1e-4));
}

TEST_CASE("the direction of view is damped too", "[camera]") {
    Yard yard;
    Rig rig{yard};
    rig.frame();
    rig.boom.yaw_rad = pi / 2;
    const glm::vec3 forward = rig.frame().forward;
    CHECK(forward.x / forward.y == Approx(share_per_frame / (1 - share_per_frame)).margin(1e-4));
}

TEST_CASE("the camera comes exactly to rest, even after an about-turn", "[camera]") {
    Yard yard;
    Rig rig{yard};
    rig.boom.pitch_rad = GENERATE(0.0F, boom_pitch_rad);
    rig.frame();
    rig.subject.facing = -local_forward;
    const Eye rested = rig.run_for(3);
    CHECK(rested.forward.y == Approx(-std::cos(rig.boom.pitch_rad)).margin(0.01));

    const Eye later = rig.run_for(1);
    CHECK(later.position == rested.position);
    CHECK(later.forward == rested.forward);
}

TEST_CASE("a rigid or reseated camera is at its ideal pose at once", "[camera]") {
    const bool damped = GENERATE(true, false);
    Yard yard;
    Rig rig{yard, {.damped = damped}};
    rig.frame();
    rig.stand_at({60, 50, 0});
    if (damped) {
        rig.chase.reseat();
    }
    CHECK(rig.frame().position.x == Approx(60));
}

TEST_CASE("a jump adds no tilt, standing or running", "[camera]") {
    const std::string run_up = GENERATE("", "press forward\n");
    Playtest playtest{demo_assets(), demo().landmarks.start};
    Player& player = playtest.join();
    playtest.play(player, "face 200");
    int airborne_frames = 0;
    playtest.watch(player, run_up + "hold jump 0.3\nwait 0.5", [&](const scene::Scene& scene) {
        airborne_frames += player.body().is_grounded() ? 0 : 1;
        REQUIRE(downward_tilt_rad(scene.eye) == Approx(boom_pitch_rad).margin(0.001));
    });
    CHECK(airborne_frames > 20);
}

TEST_CASE("the mouse filter blends a sample with the last output, until a pause", "[camera]") {
    const float weight = GENERATE(0.0F, 0.5F, 1.0F);
    camera::MouseFilter mouse{weight};
    CHECK(mouse.filter({8, 0}, 1).x == 8);
    const float second = std::lerp(0.0F, (0 + 8) / 2.0F, weight);
    CHECK(mouse.filter({0, 0}, 1.24).x == second);
    CHECK(mouse.filter({4, 0}, 1.25).x == std::lerp(4.0F, (4 + second) / 2, weight));
    CHECK(mouse.filter({16, 0}, 1.51).x == 16);
}

TEST_CASE("the player fades between 0.45 m and 0.20 m from the eye", "[camera]") {
    CHECK(camera::player_fade(3) == 0);
    CHECK(camera::player_fade(0.45F) == 0);
    CHECK(camera::player_fade(0.4F) == Approx(0.2));
    CHECK(camera::player_fade(0.2F) == 1);
    CHECK(camera::player_fade(0) == 1);
}

TEST_CASE("backing into a shut door fades every part of the player alike", "[camera]") {
    Playtest playtest;
    Player& player = playtest.join();
    const glm::vec3 doorstep = demo().landmarks.doorstep.frame.origin;
    playtest.play(player, fmt::format("goto {} {}\nface 180", doorstep.x, doorstep.y));
    const std::vector<world::Part>& parts = player.client.game().player()->model->parts;
    int fading_frames = 0;
    playtest.watch(player, "press walk\nhold back 1", [&](const scene::Scene& scene) {
        const float opacity = 1 - scene.eye.player_fade;
        if (opacity == 0 || opacity == 1) {
            return;
        }
        ++fading_frames;
        for (const world::Part& part : parts) {
            const auto drawn = std::ranges::find(
                scene.instances, part.levels.empty() ? &part : part.levels.front().look.get(),
                &scene::Instance::part);
            REQUIRE(drawn != scene.instances.end());
            REQUIRE(drawn->opacity == opacity);
        }
    });
    CHECK(fading_frames > 0);
}

void add_wall_behind(Yard& yard, float distance_m) {
    yard.add_box({45, 45, 0}, {55, pivot.y - distance_m, 5});
}

TEST_CASE("the arm snaps in at a wall, fading the player, and eases out again", "[camera]") {
    Yard yard;
    add_wall_behind(yard, 0.6F);
    Rig rig{yard};
    rig.boom.pitch_rad = 0;
    const Eye stopped = rig.frame();
    const float arm_m = 0.6F - arm_radius_m;
    CHECK(stopped.arm_hit);
    CHECK(stopped.position.y == Approx(pivot.y - arm_m).margin(0.001));
    CHECK(stopped.player_fade == Approx((0.45 - arm_m) / (0.45 - 0.2)).margin(0.005));
    CHECK(glm::distance(rig.run_for(1).position, stopped.position) < 0.001F);

    rig.stand_at({50, 55, 0});
    const float eased = std::lerp(stopped.position.y, 55 - boom_length_m, share_per_frame);
    CHECK(rig.frame().position.y == Approx(eased).margin(0.001));
}

TEST_CASE("with the arm off the eye enters a wall, but visibility starts before it", "[camera]") {
    Yard yard;
    add_wall_behind(yard, 1);
    const Eye eye = Rig{yard, {.arm_collides = false}}.run_for(1);
    CHECK(eye.position.y == Approx(pivot.y - 2.5).margin(0.002));
    CHECK(eye.arm_end.point.y == Approx(pivot.y - 1 + arm_radius_m).margin(0.001));
}

TEST_CASE("a pivot that starts in a wall keeps the eye at the pivot", "[camera]") {
    Yard yard;
    add_wall_behind(yard, 0.1F);
    const Eye eye = Rig{yard}.run_for(1);
    CHECK(glm::distance(eye.position, pivot) < 0.001F);
    CHECK(eye.player_fade == 1);
}

std::array<glm::vec3, 4> near_corners(const Eye& eye) {
    const float half_height = eye.lens.near_m * std::tan(eye.lens.fov_y_rad / 2);
    const glm::vec3 middle = eye.position + eye.forward * eye.lens.near_m;
    const glm::vec3 up = eye.up * half_height;
    const glm::vec3 right = glm::cross(eye.forward, eye.up) * (half_height * eye.lens.aspect);
    return {middle + up + right, middle + up - right, middle - up + right, middle - up - right};
}

TEST_CASE("the near plane's corners stay inside the arm's sphere", "[camera]") {
    const float aspect = GENERATE(0.1F, 1.0F, 16.0F / 9, 32.0F / 9, 100.0F);
    const float radius_m = GENERATE(0.05F, arm_radius_m);
    const Eye eye{.lens = camera::lens_for(aspect, radius_m)};
    CHECK(eye.lens.near_m > 0);
    for (const glm::vec3 corner : near_corners(eye)) {
        CHECK(glm::length(corner) < radius_m);
    }
}

TEST_CASE("orbiting in the corner of a low room never shows what is beyond it", "[camera]") {
    const glm::vec3 low{49.52F, 49.52F, 0};
    const glm::vec3 high{53, 53, 1.93F};
    Yard yard;
    demogen::Interior interior;
    interior.add(yard.room(low, high));
    const CellId room = yard.site.add_interior(yard.files, interior, {}).front();
    Rig rig{yard, GENERATE(camera::Settings{}, camera::Settings{rigid})};
    rig.subject.centre.cell = room;
    rig.aspect = 32.0F / 9;

    for (const float pitch_rad : {-0.7F, 0.0F, boom_pitch_rad, 1.4F}) {
        for (int yaw_deg = 0; yaw_deg < 360; yaw_deg += 3) {
            CAPTURE(pitch_rad, yaw_deg);
            rig.boom = {to_radians(static_cast<float>(yaw_deg)), pitch_rad, 6};
            const Eye eye = rig.frame();
            REQUIRE(eye.arm_end.cell == room);
            for (const glm::vec3 corner : near_corners(eye)) {
                REQUIRE(glm::clamp(corner, low, high) == corner);
            }
        }
    }
}

TEST_CASE("the eye does not jump when the player crosses into another landblock", "[camera]") {
    Yard yard;
    Rig rig{yard};
    rig.subject.centre.cell = yard.at({191.9F, 50, 0}).cell;
    rig.stand_at({191.9F, 50, 0});
    rig.frame();
    rig.subject.centre.cell = yard.at({192.1F, 50, 0}).cell;
    rig.stand_at({0.1F, 50, 0});
    const Eye eye = rig.frame();
    CHECK(landblock_of(eye.arm_end.cell) == yard.site.block());
    CHECK(eye.position.x == Approx(191.9 + 0.2 * share_per_frame).margin(0.001));
}

TEST_CASE("input that is not a number leaves the camera where it was", "[camera]") {
    const float bad = GENERATE(NAN, INFINITY);
    Yard yard;
    Rig rig{yard};
    const Eye before = rig.frame();
    float seconds = frame_s;
    SECTION("in the boom") {
        rig.boom = {bad, bad, bad};
    }
    SECTION("in the facing") {
        rig.subject.facing = glm::vec3{bad};
    }
    SECTION("in the velocity and the ground") {
        rig.subject.velocity = glm::vec3{bad};
        rig.subject.ground_normal = glm::vec3{bad};
    }
    SECTION("in the frame's length") {
        seconds = bad;
    }
    SECTION("in the window's shape") {
        rig.aspect = bad;
    }
    const Eye eye = rig.frame(seconds);
    CHECK(glm::distance(eye.position, before.position) < 0.001F);
    CHECK(glm::distance(eye.forward, before.forward) < 0.001F);
    CHECK(eye.lens.near_m > 0);
    CHECK(std::ranges::all_of(near_corners(eye), is_finite));
}

TEST_CASE("a mouse sample that is not a number is dropped", "[camera]") {
    camera::MouseFilter mouse;
    CHECK(mouse.filter({NAN, 1}, 0) == glm::vec2{0});
    CHECK(mouse.filter({4, 4}, 0.01) == glm::vec2{4});
}

} // namespace
} // namespace acdream::test
