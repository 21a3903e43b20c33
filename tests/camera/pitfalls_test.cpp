// Faults that other cameras have had.
#include "camera/rig.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/playtest.hpp"

#include "acdream/app/clock.hpp"
#include "acdream/soak/judge.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace acdream::test {
namespace {

void require_clear(soak::Judge& judge, const Eye& eye, const physics::Body& body) {
    for (const std::optional<soak::Finding>& finding :
         {judge.check_clearance(eye, body), judge.check_cell(eye)}) {
        INFO((finding ? finding->detail : ""));
        REQUIRE_FALSE(finding);
    }
}

physics::Body body_of(const Rig& rig) {
    return {.shape = human, .position = {rig.subject.centre.cell, {rig.subject.feet}}};
}

TEST_CASE("backed against a wall under a ceiling 0.1 m over the pivot, the eye stays in",
          "[camera]") {
    Yard yard;
    yard.add_box({40, 49, 0}, {60, 49.52F, 3});
    yard.add_box({40, 49, 1.6F}, {60, 60, 2});
    Rig rig{yard, rigid};
    soak::Judge judge{*yard.assets, 1};
    for (int pitch_deg = -40; pitch_deg <= 80; ++pitch_deg) {
        for (int yaw_deg = 0; yaw_deg < 360; ++yaw_deg) {
            rig.boom = {to_radians(static_cast<float>(yaw_deg)),
                        to_radians(static_cast<float>(pitch_deg))};
            const Eye eye = rig.frame();
            if (!eye.arm_hit || judge.check_clearance(eye, body_of(rig))) {
                FAIL("yaw " << yaw_deg << ", pitch " << pitch_deg);
            }
        }
    }
    CHECK(rig.frame().position == pivot);
}

TEST_CASE("sliding along a wall at 32:9 and the widest view, the near plane stays clear",
          "[camera]") {
    Yard yard;
    yard.add_box({20, 49, 0}, {80, 49.52F, 9});
    Rig rig{yard, {.field_of_view_deg = 130}};
    rig.aspect = GENERATE(32.0F / 9, 4.0F / 3, 0.5F);
    soak::Judge judge{*yard.assets, 1};
    for (int frame = 0; frame < 360; ++frame) {
        rig.stand_at({50 + 0.05F * static_cast<float>(frame), 50, 0});
        rig.boom.yaw_rad = to_radians(static_cast<float>(frame));
        require_clear(judge, rig.frame(), body_of(rig));
    }
}

TEST_CASE("a player who spawns with its head in two touching solids gets a view at once",
          "[camera]") {
    Yard yard;
    yard.add_box({44, 44, 1.3F}, {50.05F, 56, 3});
    yard.add_box({50.05F, 44, 1.3F}, {56, 56, 3});
    yard.add_player();
    yard.load();
    Playtest playtest{*yard.assets, yard.at({50, 50, 0})};
    Player& player = playtest.join();
    playtest.watch(player, "orbit 360 1", [&](const scene::Scene& scene) {
        REQUIRE(is_finite(scene.eye.position));
        REQUIRE(glm::distance(scene.eye.position, player.origin()) <
                camera::pivot_height_m + boom_length_m);
        REQUIRE(scene.eye.lens.near_m > 0);
    });
}

/// The ground falls eastwards at 35 degrees.
void tilt_land(Yard& yard) {
    for (std::size_t i = 0; i < yard.region.land.heights_m.size(); ++i) {
        yard.region.land.heights_m[i] =
            static_cast<float>(i) * land_cell_size_m * std::tan(to_radians(35));
    }
    for (std::size_t vertex = 0; vertex < dat::terrain_vertex_count; ++vertex) {
        yard.terrain.heights[vertex] =
            static_cast<std::uint8_t>(8 - vertex / dat::terrain_vertices_per_side);
    }
}

TEST_CASE("down a 35 degree hill a low camera stays clear, and rests within two seconds",
          "[camera]") {
    Yard yard;
    tilt_land(yard);
    yard.add_player();
    yard.load();
    soak::Judge judge{*yard.assets, 1};
    Playtest playtest{*yard.assets, yard.at({40, 90, 0})};
    Player& player = playtest.join();
    std::vector<glm::vec3> eyes;
    playtest.watch(player, "face 80\ncamera 0 -10 4\nwait 1\nhold forward 3\nwait 2.5",
                   [&](const scene::Scene& scene) {
                       physics::Body drawn = player.body();
                       drawn.position = scene::drawn_position(player.client.world(),
                                                              *player.client.game().player(),
                                                              player.client.tick_fraction());
                       require_clear(judge, scene.eye, drawn);
                       eyes.push_back(scene.eye.position);
                   });
    const std::span after_stopping = std::span{eyes}.last(150);
    CHECK(glm::distance(after_stopping[120], after_stopping.back()) < 0.001F);

    // A bounce would be a second turn from falling to rising, or back.
    int reversals = 0;
    float last_rise = 0;
    for (std::size_t i = 1; i < after_stopping.size(); ++i) {
        const float rise = after_stopping[i].z - after_stopping[i - 1].z;
        reversals += std::abs(rise) > 1e-4F && rise * std::exchange(last_rise, rise) < 0 ? 1 : 0;
    }
    CHECK(reversals <= 1);
}

TEST_CASE("running up a hill and down it tilts the view with the ground", "[camera]") {
    const float heading_deg = GENERATE(80.0F, 260.0F);
    Yard yard;
    tilt_land(yard);
    yard.add_player();
    yard.load();
    Playtest playtest{*yard.assets, yard.at({96, 96, 0})};
    Player& player = playtest.join();
    float tilt_deg = 0;
    playtest.watch(
        player, fmt::format("face {}\npress forward\nwait 3", heading_deg),
        [&](const scene::Scene& scene) { tilt_deg = to_degrees(downward_tilt_rad(scene.eye)); });
    CHECK(tilt_deg == Approx(16.7 + (heading_deg < 180 ? 34.2 : -34.2)).margin(0.5));
}

TEST_CASE("motion is even at any frame rate, and the body and camera share one pose", "[camera]") {
    const double rate = GENERATE(30.0, 59.94, 60.0, 144.0);
    const bool jitters = GENERATE(false, true);
    CAPTURE(rate, jitters);
    Playtest playtest{demo_assets(),
                      parse_location("0x7F7F001C [80 72.5 20] 0.7071 0 0 -0.7071").value()};
    Player& player = playtest.join();
    playtest.play(player, "press forward\nwait 1");
    app::Clock clock{rate};
    clock.simulate(rate, jitters);

    std::vector<float> speeds;
    std::optional<glm::vec3> last;
    double elapsed_s = playtest.frame_s;
    playtest.watch(player, "wait 2", [&](const scene::Scene& scene) {
        const glm::vec3 feet =
            scene::drawn_position(player.client.world(), *player.client.game().player(),
                                  player.client.tick_fraction())
                .frame.origin;
        REQUIRE(glm::distance(scene.eye.pivot, feet + world_up * camera::pivot_height_m) < 1e-4F);
        if (last) {
            speeds.push_back(glm::distance(feet, *last) / static_cast<float>(elapsed_s));
        }
        last = feet;
        clock.next_frame(false);
        elapsed_s = std::exchange(playtest.frame_s, clock.frame_s());
    });
    const auto [slowest, fastest] = std::ranges::minmax(speeds);
    CHECK(slowest > 6);
    CHECK(fastest - slowest < 0.02F);
}

TEST_CASE("as the ideal eye goes deeper into a wall, the stopped eye moves smoothly", "[camera]") {
    Yard yard;
    yard.add_box({40, 40, 0}, {60, 48.5F, 30});
    Rig rig{yard, {.damped = GENERATE(false, true)}};
    rig.boom = {0.4F, 0.3F, 2};
    const glm::vec3 first = rig.run_for(1).position;
    glm::vec3 last = first;
    for (int step = 0; step < 760; ++step) {
        rig.boom.distance_m += 0.05F;
        const glm::vec3 eye = rig.frame().position;
        REQUIRE(glm::distance(eye, std::exchange(last, eye)) < 0.001F);
    }
    CHECK(glm::distance(first, last) < 0.001F);
}

TEST_CASE("on cellar stairs an eye below the ground never has an outdoor cell", "[camera]") {
    const demogen::Landmarks& at = demo().landmarks;
    Playtest playtest{demo_assets(), at.stair_foot};
    Player& player = playtest.join();
    int frames_below = 0;
    const glm::vec3 top = at.stair_top.frame.origin;
    playtest.watch(player,
                   fmt::format("camera {} -25 4\npress walk\ngoto {} {}", GENERATE(0, 60, 180, 300),
                               top.x, top.y),
                   [&](const scene::Scene& scene) {
                       frames_below += scene.eye.position.z < top.z ? 1 : 0;
                       REQUIRE(is_indoors(scene.eye.arm_end.cell));
                   });
    CHECK(frames_below > 20);
}

TEST_CASE("a 10 s frame and a zero rotation still give a view", "[camera]") {
    Yard yard;
    Rig rig{yard};
    const glm::vec3 ideal = rig.frame().position;
    rig.stand_at({53, 50, 0});
    rig.subject.facing = glm::vec3{0};
    CHECK(glm::distance(rig.frame(10).position, ideal + glm::vec3{3, 0, 0}) < 1e-4F);
    CHECK_FALSE(is_plausible({yard.at(pivot).cell, {pivot, {0, 0, 0, 0}}}));

    Playtest playtest;
    Player& player = playtest.join();
    playtest.frame_s = 10;
    const glm::vec3 start = player.origin();
    playtest.watch(player, "hold back 10",
                   [](const scene::Scene& scene) { REQUIRE(is_finite(scene.eye.position)); });
    CHECK(glm::distance(player.origin(), start) < 1); // Five ticks, not three hundred.
}

/// The share of the screen that each visible cell's portals span, with none for the outdoors.
std::map<CellId, float> spans_of(const visibility::Visibility& visibility) {
    constexpr float screen_area = 4;
    std::map<CellId, float> spans;
    const auto add = [&spans](CellId id, const visibility::Sightings& sightings) {
        spans[id] = 0;
        for (const visibility::Sighting& sighting : sightings.each) {
            const std::span<const glm::vec2> corners = sighting.region.corners();
            for (std::size_t i = 2; i < corners.size(); ++i) {
                const glm::mat2 sides{corners[i - 1] - corners[0], corners[i] - corners[0]};
                spans[id] += std::abs(glm::determinant(sides)) / 2 / screen_area;
            }
        }
    };
    for (const auto& [id, room] : visibility.rooms) {
        add(id, room.sightings);
    }
    if (visibility.outdoors.layers.any()) {
        add({}, visibility.outdoors);
    }
    return spans;
}

// A cell blinks if it is gone and back within a few frames. One that first narrows to a sliver has
// only passed behind a window's frame, or been seen edge-on.
void check_nothing_blinks(world::Assets& assets, const Position& start) {
    constexpr int shortest_absence_frames = 6;
    constexpr float sliver = 0.001F;
    const std::string boom = GENERATE("camera 0 10 7", "camera 0 0 10");
    const std::string orbit = GENERATE("orbit 360 40", "orbit 360 12");
    Playtest playtest{assets, start};
    Player& player = playtest.join();
    reference::Reference reference{assets};
    std::map<CellId, std::pair<int, float>> last_seen;
    int frame = 0;
    int frames_in_walls = 0;
    playtest.play(player, "set arm off\n" + boom + "\nwait 2");
    playtest.watch(player, orbit, [&](const scene::Scene& scene) {
        frames_in_walls += reference.holds(scene.eye.arm_end.cell, scene.eye.position) ? 0 : 1;
        for (const auto& [cell, span] : spans_of(scene.visibility)) {
            const auto [last_frame, last_span] =
                std::exchange(last_seen[cell], std::pair{frame, span});
            const int absence = frame - last_frame - 1;
            INFO(format_location(start) << ": " << to_string(cell) << " at frame " << frame);
            if (absence > 0 && absence < shortest_absence_frames) {
                CHECK(std::max(span, last_span) < sliver);
            }
        }
        ++frame;
    });
    CHECK(frames_in_walls > frame / 30);
}

TEST_CASE("with the arm off and the eye swung through a wall, no cell blinks", "[camera]") {
    check_nothing_blinks(demo_assets(),
                         GENERATE(demo().landmarks.main_room, demo().landmarks.cellar,
                                  demo().landmarks.doorstep, demo().landmarks.views.at("taproom")));
}

TEST_CASE("with the arm off, no cell of the cottage blinks", "[camera]") {
    NEEDS_TEST_DATA();
    check_nothing_blinks(cottage_assets(),
                         GENERATE(Position{cottage::yard, {{155.4F, 17.5F, 94}}},
                                  Position{cottage::porch, {{155.43F, 15.6F, 94}}},
                                  Position{cottage::hall, {{155.4F, 13, 94}}}));
}

} // namespace
} // namespace acdream::test
