#include "support/catch.hpp"

#include "acdream/scene/sky.hpp"

namespace acdream {
namespace {

constexpr float day_s = 2400;
constexpr DataId moon{0x01000001};

dat::SkyKey key_at(float time, float brightness, float fog_end_m) {
    const dat::Colour white = dat::colour_from_argb(0xFFFFFFFF);
    return {.time = time,
            .sun_brightness = brightness,
            .sun_heading_deg = 90,
            .sun_pitch_deg = 30,
            .sun_colour = white,
            .ambient_brightness = 0.3F,
            .ambient_colour = white,
            .fog_start_m = 50,
            .fog_end_m = fog_end_m,
            .has_fog = 1};
}

/// Dark at midnight and bright at noon, with a moon that is always up and fades by day.
world::Region two_key_region() {
    world::Region region{.calendar = {.day_length_s = day_s, .days_per_year = 360}};
    dat::DayGroup day{.objects = {{.uv_per_s = {0.001F, 0}, .model = moon}},
                      .keys = {key_at(0, 0, 200), key_at(0.5F, 0.8F, 2000)}};
    day.keys[0].changes = {{.transparency = 0}};
    day.keys[1].changes = {{.transparency = 100}};
    region.sky.days = {day};
    region.sky_models[moon] =
        std::make_shared<world::Model>(world::Model{.parts = {{}}, .rest_pose = {{}}});
    return region;
}

scene::Scene outdoors_at(const world::Region& region, float time_of_day) {
    scene::Scene scene;
    scene.visibility.outdoors.layers.set(0);
    scene::add_sky(scene, region, time_of_day * day_s, 960);
    return scene;
}

TEST_CASE("the date follows the server's clock from the calendar's zero", "[scene]") {
    const dat::Calendar calendar{
        .time_at_zero_s = 600, .year_at_zero = 10, .day_length_s = day_s, .days_per_year = 360};
    const scene::Date date = scene::date_at(calendar, 3 * day_s + 600);
    CHECK(date.day == 3603);
    CHECK(date.time == Approx(0.5));
    CHECK(scene::game_time_at(calendar, 0.125F) == Approx(2100));
}

TEST_CASE("a clock or calendar that makes no sense gives noon", "[scene]") {
    CHECK(scene::date_at({.day_length_s = 0}, 100).time == 0.5F);
    CHECK(scene::date_at({.day_length_s = day_s}, std::nan("")).time == 0.5F);
    CHECK(scene::date_at({.day_length_s = day_s}, -1e300).time == 0.5F);
}

TEST_CASE("the kind of day is chosen by retail's hash", "[scene]") {
    const dat::Sky sky{.days = std::vector<dat::DayGroup>(20)};
    // The hashes of days 0, 1 and 2 are 0x8ABE1652, 0xF5011404 and 0x5F4411B6.
    CHECK(scene::day_group_on(sky, 0) == &sky.days[10]);
    CHECK(scene::day_group_on(sky, 1) == &sky.days[19]);
    CHECK(scene::day_group_on(sky, 2) == &sky.days[7]);
}

TEST_CASE("light passes from key to key, and round midnight to the first", "[scene]") {
    const world::Region region = two_key_region();
    CHECK(outdoors_at(region, 0.125F).daylight.sun_colour.r == Approx(0.2));
    CHECK(outdoors_at(region, 0.875F).daylight.sun_colour.r == Approx(0.2));

    const scene::Daylight noon = outdoors_at(region, 0.5F).daylight;
    CHECK(noon.to_sun.x == Approx(0.866).margin(0.001));
    CHECK(noon.to_sun.z == Approx(0.5));
    CHECK(noon.land_ambient.r == Approx(0.3));
    CHECK(noon.ambient.r == Approx(0.3 + 0.2 * 0.8));
}

TEST_CASE("fog is the region's, but complete by the edge of what is loaded", "[scene]") {
    const world::Region region = two_key_region();
    CHECK(outdoors_at(region, 0).daylight.fog_end_m == Approx(200));
    CHECK(outdoors_at(region, 0.5F).daylight.fog_end_m == Approx(960));
}

TEST_CASE("a sky object fades as the keys say, and its texture drifts", "[scene]") {
    const world::Region region = two_key_region();
    const scene::Scene dawn = outdoors_at(region, 0.125F);
    REQUIRE(dawn.sky.size() == 1);
    CHECK(dawn.sky.front().opacity == Approx(0.75));
    CHECK(dawn.sky.front().uv_shift.x == Approx(0.3));
    CHECK(outdoors_at(region, 0.5F).sky.empty());
}

} // namespace
} // namespace acdream
