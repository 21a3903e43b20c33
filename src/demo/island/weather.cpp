#include "demo/island/weather.hpp"

#include "demo/island/sky_models.hpp"

namespace acdream::demogen {
namespace {

constexpr float hours_per_day = 24;

/// Colours are 0xRRGGBB. The light of the night is the moon's.
struct Hour {
    float hour = 0;
    float sun = 0;
    std::uint32_t sun_colour = 0;
    float sun_heading_deg = 0;
    float sun_pitch_deg = 0;
    float ambient = 0;
    std::uint32_t ambient_colour = 0;
    std::uint32_t fog_colour = 0;
    std::array<float, 4>
        showing{}; ///< How much of the day, twilight and night domes, and the stars.
};

// clang-format off
constexpr std::array<Hour, 9> fine_hours{{
    { 0.0F, 0.30F, 0x9FB4FF, 180, 50, 0.36F, 0x8494E0, 0x222C54, {0, 0,    1,    1}},
    { 4.2F, 0.30F, 0x9FB4FF, 120, 30, 0.36F, 0x8494E0, 0x222C54, {0, 0,    1,    1}},
    { 5.5F, 0.80F, 0xFFB478, 100, 16, 0.48F, 0xC0B0E0, 0xF8C8A4, {0, 1,    0,    0}},
    { 7.5F, 0.66F, 0xFFE8C0, 110, 34, 0.60F, 0xDCE2FF, 0xD2E6F0, {1, 0,    0,    0}},
    {12.0F, 0.58F, 0xFFEECC, 190, 52, 0.60F, 0xDCE2FF, 0xCCE4F4, {1, 0,    0,    0}},
    {16.8F, 0.72F, 0xFFDCA4, 240, 30, 0.53F, 0xD0D4FA, 0xE6E4D8, {1, 0,    0,    0}},
    {18.5F, 0.95F, 0xFFA458, 235, 26, 0.48F, 0xC0ACE0, 0xFAB884, {0, 1,    0,    0}},
    {19.5F, 0.32F, 0xC080B0, 250, 20, 0.38F, 0x8C8CDC, 0x705080, {0, 0.6F, 0.7F, 0.5F}},
    {20.5F, 0.30F, 0x9FB4FF, 230, 40, 0.36F, 0x8494E0, 0x222C54, {0, 0,    1,    1}},
}};

constexpr std::array<Hour, 4> rainy_hours{{
    { 0.0F, 0.10F, 0x9FB4FF, 180, 50, 0.36F, 0x8494D0, 0x1C2238},
    { 4.5F, 0.10F, 0x9FB4FF, 120, 50, 0.36F, 0x8494D0, 0x1C2238},
    { 7.5F, 0.25F, 0xE8ECF0, 120, 60, 0.60F, 0xD4DCE8, 0xA0ACB8},
    {17.5F, 0.25F, 0xE8ECF0, 240, 60, 0.60F, 0xD4DCE8, 0xA0ACB8},
}};
// clang-format on

dat::SkyKey key_of(const Hour& hour, float fog_start_m, float fog_end_m) {
    return {.time = hour.hour / hours_per_day,
            .sun_brightness = hour.sun,
            .sun_heading_deg = hour.sun_heading_deg,
            .sun_pitch_deg = hour.sun_pitch_deg,
            .sun_colour = opaque(hour.sun_colour),
            .ambient_brightness = hour.ambient,
            .ambient_colour = opaque(hour.ambient_colour),
            .fog_start_m = fog_start_m,
            .fog_end_m = fog_end_m,
            .fog_colour = opaque(hour.fog_colour),
            .has_fog = 1};
}

/// Something that crosses the sky at an even rate between two hours.
dat::SkyObject crossing(DataId model, glm::vec2 hours, glm::vec2 angles_deg) {
    return {hours[0] / hours_per_day,
            hours[1] / hours_per_day,
            angles_deg[0],
            angles_deg[1],
            {},
            model};
}

dat::DayGroup fine_day(const SkyModels& models) {
    constexpr glm::vec2 wind{0.0004F, 0};
    dat::DayGroup day{1,
                      "Fine",
                      {{.model = models.day_dome},
                       {.model = models.twilight_dome},
                       {.model = models.night_dome},
                       {.model = models.stars},
                       crossing(models.sun, {4.6F, 19.4F}, {-4, 184}),
                       // Nothing can be up across midnight, so the moon is two objects.
                       crossing(models.moon, {19, 24}, {-5, 90}),
                       crossing(models.moon, {0, 5}, {90, 185}),
                       {.uv_per_s = wind, .model = models.clouds}}};
    for (const Hour& hour : fine_hours) {
        dat::SkyKey key = key_of(hour, 70, 1400);
        for (std::uint32_t object = 0; object < hour.showing.size(); ++object) {
            key.changes.push_back(
                {.object = object, .transparency = 100 * (1 - hour.showing[object])});
        }
        day.keys.push_back(key);
    }
    return day;
}

dat::DayGroup rainy_day(const SkyModels& models) {
    constexpr std::uint32_t weather_round_the_eye = 1 | 4 | 8;
    dat::DayGroup day{
        1,
        "Rainy",
        {{.uv_per_s = {0.002F, 0}, .model = models.clouds},
         {.uv_per_s = {0, -1.6F}, .model = models.rain, .properties = weather_round_the_eye}}};
    for (const Hour& hour : rainy_hours) {
        day.keys.push_back(key_of(hour, 15, 480));
        day.keys.back().changes = {{.object = 0, .transparency = 65}};
    }
    return day;
}

} // namespace

dat::Sky add_weather(Assets& assets) {
    const SkyModels models = add_sky_models(assets);
    const dat::DayGroup fine = fine_day(models);
    return {.tick_s = 1, .light_tick_s = 1, .days = {rainy_day(models), fine, fine, fine}};
}

} // namespace acdream::demogen
