// The modern style, on whole games. Each case is one where the retail style is uncomfortable.
#include "camera/rig.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/playtest.hpp"

#include "acdream/soak/comfort.hpp"

#include <algorithm>

namespace acdream::test {
namespace {

constexpr camera::Settings modern{.is_modern = true};
constexpr std::string_view open_square = "0x7F7F003B [168 70 20]";

/// The eye in each frame, measured from the village's landblock.
struct Film {
    std::vector<Eye> eyes;
    soak::Comfort comfort;

    [[nodiscard]] float arm_m(std::size_t frame) const {
        return glm::distance(eyes.at(frame).position, eyes.at(frame).pivot);
    }

    [[nodiscard]] float largest_shortening_m() const {
        float largest_m = 0;
        for (std::size_t frame = 1; frame < eyes.size(); ++frame) {
            largest_m = std::max(largest_m, arm_m(frame - 1) - arm_m(frame));
        }
        return largest_m;
    }

    [[nodiscard]] float shortest_arm_m() const {
        float shortest_m = INFINITY;
        for (std::size_t frame = 0; frame < eyes.size(); ++frame) {
            shortest_m = std::min(shortest_m, arm_m(frame));
        }
        return shortest_m;
    }
};

/// The script's lines end with ";" too. The film begins after the line "say go", if there is one.
Film film(Playtest& playtest, std::string script, bool is_modern = true) {
    std::ranges::replace(script, ';', '\n');
    Player& player = playtest.join();
    player.controls.view_settings.camera.is_modern = is_modern;
    Film made;
    soak::ComfortMeter meter;
    bool has_begun = script.find("say go") == std::string::npos;
    playtest.watch(player, script, [&](const scene::Scene& scene) {
        has_begun = has_begun || (!player.chat.empty() && player.chat.back().ends_with("go\""));
        if (!has_begun) {
            return;
        }
        Eye eye = scene.eye;
        const glm::vec3 corner = offset({0x7F, 0x7F}, landblock_of(eye.arm_end.cell));
        eye.position += corner;
        eye.pivot += corner;
        if (!made.eyes.empty() && glm::distance(made.eyes.back().pivot, eye.pivot) > 5) {
            meter.skip();
        }
        made.eyes.push_back(eye);
        meter.add(scene, static_cast<float>(playtest.frame_s));
    });
    made.comfort = meter.comfort();
    REQUIRE(made.eyes.size() > 10);
    return made;
}

Film film(std::string_view place, const std::string& script, bool is_modern = true) {
    Playtest playtest{place};
    return film(playtest, script, is_modern);
}

TEST_CASE("a lamp post neither shortens the modern boom nor hides the player", "[camera]") {
    const std::string place = "0x7F7F0024 [98 75.2 20]";
    const std::string script = "face 180; camera 0 17 6; wait 2; say go; hold strafe-left 2";
    CHECK(film(place, script, false).largest_shortening_m() > 5);
    const Film seen = film(place, script);
    CHECK(seen.shortest_arm_m() > 5.9F);
    CHECK(seen.comfort.hidden_frames == 0);
}

TEST_CASE("along a row of houses the modern boom glides, and pumps far less", "[camera]") {
    const std::string place = "0x7F7F001C [90 73 20]";
    const std::string script = "face 90; camera 90 17 6; wait 2; goto 190 73";
    const Film retail = film(place, script, false);
    const Film seen = film(place, script);
    CHECK(retail.comfort.snaps == 7);
    CHECK(seen.comfort.snaps == 0);
    CHECK(seen.comfort.largest_move_m < 0.5F);
    CHECK(seen.comfort.reversals <= retail.comfort.reversals / 2);
}

TEST_CASE("the modern boom is drawn in before a doorway", "[camera]") {
    const std::string place = "0x7F7F001C [86 84 20]";
    const std::string script =
        "camera 0 20 6; use Cottage Door; wait 1; goto 86 84; face 0; wait 1;"
        "goto 86 92; wait 1; goto 86 82";
    const Film retail = film(place, script, false);
    const Film seen = film(place, script);
    CHECK(retail.largest_shortening_m() > 4.5F);
    CHECK(seen.comfort.snaps == 0);
    CHECK(seen.comfort.largest_move_m < 0.5F);
    CHECK(seen.comfort.mean_arm_m() > 0.75 * retail.comfort.mean_arm_m());
}

TEST_CASE("the whole quest has no snap in the modern style", "[camera]") {
    const std::string boom = GENERATE("", "camera 0 20 6\n");
    const std::string quest = read_file(ACDREAM_SOURCE_DIR "/tools/scripts/quest.txt");
    const Film seen = film(format_location(demo().landmarks.start), boom + quest);
    CHECK(seen.comfort.snaps == 0);
    CHECK(seen.comfort.mean_arm_m() > (boom.empty() ? 2.6 : 5));
}

TEST_CASE("a quick look round keeps the modern boom's length and pitch", "[camera]") {
    const Film seen = film(open_square, "wait 1; orbit 180 0.25; wait 0.04");
    for (const Eye& eye : seen.eyes) {
        CHECK(glm::distance(eye.position, eye.pivot) == Approx(boom_length_m).epsilon(0.01));
        CHECK(downward_tilt_rad(eye) == Approx(boom_pitch_rad).margin(to_radians(0.1F)));
    }
    CHECK(heading_of(seen.eyes.back().forward) == Approx(180).margin(0.1));
}

TEST_CASE("with the player's back to a wall the modern eye rises over the head", "[camera]") {
    const Film seen = film("0x7F7F001C [83 85 20]", "face 180; wait 2; hold back 3; wait 2");
    const Eye& last = seen.eyes.back();
    CHECK(last.position.z - last.pivot.z > 0.45F);
    CHECK(last.player_fade == 1);
    for (const Eye& eye : seen.eyes) {
        CHECK((glm::distance(eye.position, eye.pivot) > 0.6F || eye.player_fade == 1));
    }
}

TEST_CASE("under a low ceiling the modern boom is lowered, and the player stays in view",
          "[camera]") {
    const std::string script =
        GENERATE("wait 1; hold jump 1; wait 2", "face 90; hold forward 1.3; wait 1");
    const std::string inn = "0x7F7F0035 [155 95 20]";
    const Film seen = film(inn, "face 90; wait 1; say go;" + script);
    CHECK(seen.shortest_arm_m() > 1.2F);
    CHECK(seen.comfort.snaps == 0);
}

TEST_CASE("the modern view does not nod when the player stops on a hill", "[camera]") {
    const Film seen =
        film("0x7F800024 [96 72 52.5]", "face 170; wait 1; hold forward 5; say go; wait 2");
    const auto [lowest, highest] = std::ranges::minmax(seen.eyes, {}, downward_tilt_rad);
    CHECK(to_degrees(downward_tilt_rad(highest) - downward_tilt_rad(lowest)) < 2);
    CHECK(downward_tilt_rad(lowest) > boom_pitch_rad + to_radians(5));
}

TEST_CASE("the modern zoom runs without a cut into first person and out again", "[camera]") {
    const Film seen =
        film(open_square, "wait 1; hold zoom-in 1; wait 0.5; hold zoom-out 1; wait 1");
    CHECK(seen.shortest_arm_m() < 0.01F);
    CHECK(std::ranges::count(seen.eyes, camera::Mode::first_person, &Eye::mode) > 20);
    CHECK(seen.arm_m(seen.eyes.size() - 1) > 2.5F);
    for (std::size_t frame = 1; frame < seen.eyes.size(); ++frame) {
        CHECK(glm::distance(seen.eyes[frame].position, seen.eyes[frame - 1].position) < 0.1F);
        CHECK(glm::distance(seen.eyes[frame].forward, seen.eyes[frame - 1].forward) < 0.001F);
    }
}

TEST_CASE("the keys for first person and for looking down glide in the modern style", "[camera]") {
    const Film seen = film(open_square, "wait 0.5; first-person; wait 1; first-person; wait 1;"
                                        "look-down; wait 1; camera-reset; wait 1");
    for (std::size_t frame = 1; frame < seen.eyes.size(); ++frame) {
        CHECK(glm::distance(seen.eyes[frame].position, seen.eyes[frame - 1].position) < 0.35F);
    }
    CHECK(seen.arm_m(seen.eyes.size() - 1) == Approx(boom_length_m).margin(0.01));
}

/// A made-up player runs north past a wall, and turns while it does. It moves in ticks, as the
/// game's does. Returns the eye at each sixth of a second.
std::vector<glm::vec3> path_past_a_wall(int frames_per_s) {
    Yard yard;
    yard.add_box({46, 52, 0}, {47.5F, 58, 5});
    Rig rig{yard, modern};
    rig.boom = {to_radians(90), boom_pitch_rad, 6};
    rig.subject.ground_normal = world_up;
    std::vector<glm::vec3> path;
    for (int frame = 0; frame <= 3 * frames_per_s; ++frame) {
        const float time_s = static_cast<float>(frame) / static_cast<float>(frames_per_s);
        const bool turns = frame >= frames_per_s && frame < 2 * frames_per_s;
        rig.subject.turn_rad_s = turns ? 0.5F : 0;
        rig.subject.facing =
            rotation_about(world_up, -0.5F * std::clamp(time_s - 1, 0.0F, 1.0F)) * local_forward;
        rig.subject.velocity = {0, 6, 0};
        rig.subject.tick_fraction =
            static_cast<float>(frame * 30 % frames_per_s) / static_cast<float>(frames_per_s);
        rig.stand_at({50, 46 + 6 * time_s, 0});
        const Eye eye = rig.frame(1 / static_cast<float>(frames_per_s));
        if (frame % (frames_per_s / 6) == 0) {
            path.push_back(eye.position);
        }
    }
    return path;
}

TEST_CASE("the modern eye takes the same path at any frame rate", "[camera]") {
    const std::vector<glm::vec3> usual = path_past_a_wall(60);
    const std::vector<glm::vec3> other = path_past_a_wall(GENERATE(30, 144));
    REQUIRE(other.size() == usual.size());
    CHECK(std::ranges::max(usual, {}, &glm::vec3::x).x > 47.5F);
    for (std::size_t sample = 0; sample < usual.size(); ++sample) {
        CHECK(glm::distance(usual[sample], other[sample]) < 0.01F);
    }
}

TEST_CASE("the modern eye looks past a post, but does not rest in it", "[camera]") {
    Yard yard;
    yard.add_box({49.5F, 45.5F, 0}, {50.5F, 46.5F, 6});
    Rig rig{yard, modern};
    rig.boom = {0, 0, 6};
    CHECK(rig.run_for(1).position.y == Approx(44));
    rig.boom.distance_m = 4;
    const Eye resting = rig.run_for(2);
    CHECK(resting.position.y >= 46.5F + arm_radius_m - 0.01F);
    CHECK(resting.position.y < 47.1F);
    CHECK(rig.run_for(1).position == resting.position);
}

TEST_CASE("a wall as thin as a post, but longer than a table, still stops the modern arm",
          "[camera]") {
    Yard yard;
    yard.add_box({48, 47.9F, 0}, {52, 48, 2.4F});
    Rig rig{yard, modern};
    rig.boom = {0, 0, 6};
    CHECK(rig.run_for(1).position.y == Approx(48 + arm_radius_m).margin(0.05));
}

TEST_CASE("the modern camera survives frames and booms that are no numbers", "[camera]") {
    Yard yard;
    Rig rig{yard, modern};
    rig.run_for(0.2F);
    for (const float odd : {NAN, INFINITY, -1.0F, 0.0F, 1e9F}) {
        rig.boom = {odd, odd, odd};
        CHECK(is_finite(rig.frame(odd).position));
        CHECK(is_finite(rig.frame().forward));
    }
    rig.boom = {.placings = 1};
    const Eye eye = rig.run_for(4);
    CHECK(glm::distance(eye.position, eye.pivot) == Approx(boom_length_m).margin(0.01));
    CHECK(downward_tilt_rad(eye) == Approx(boom_pitch_rad).margin(0.001));
}

} // namespace
} // namespace acdream::test
