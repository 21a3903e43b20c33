#include "acdream/scene/sky.hpp"

#include "placing.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::scene {
namespace {

// Bits of a sky object's properties.
constexpr std::uint32_t drawn_over_land = 1;
constexpr std::uint32_t is_weather = 4;
constexpr std::uint32_t follows_eye_height = 8;

constexpr float weather_height_m = -120;

/// Objects get this share of the sun's brightness on every side.
constexpr float sun_scattered_onto_objects = 0.2F;

/// When the view distance brings fog in, it starts by this share of the way.
constexpr float latest_fog_start_share = 0.4F;

constexpr glm::vec3 plain_zenith_per_fog{0.38F, 0.61F, 0.92F};

/// The two keys that a time lies between. After the last comes the first, at midnight.
struct KeyPair {
    const dat::SkyKey& before;
    const dat::SkyKey& after;
    float share = 0;

    [[nodiscard]] float blend(float dat::SkyKey::* value) const {
        return std::lerp(before.*value, after.*value, share);
    }
    [[nodiscard]] glm::vec3 blend(dat::Colour dat::SkyKey::* colour) const {
        return glm::mix(dat::to_rgb(before.*colour), dat::to_rgb(after.*colour), share);
    }
};

KeyPair keys_at(const std::vector<dat::SkyKey>& keys, float time) {
    std::size_t before = 0;
    while (before + 1 < keys.size() && keys[before + 1].time <= time) {
        ++before;
    }
    const bool wraps = before + 1 == keys.size();
    const float span = (wraps ? 1 : keys[before + 1].time) - keys[before].time;
    const float share = span > 0 ? (time - keys[before].time) / span : 0;
    return {keys[before], keys[wraps ? 0 : before + 1], std::clamp(share, 0.0F, 1.0F)};
}

void set_daylight(Daylight& daylight, const KeyPair& keys, float view_distance_m) {
    using Key = dat::SkyKey;
    const float heading = to_radians(keys.blend(&Key::sun_heading_deg));
    const float pitch = to_radians(keys.blend(&Key::sun_pitch_deg));
    const float sun = keys.blend(&Key::sun_brightness);
    const float ambient = keys.blend(&Key::ambient_brightness);
    daylight.to_sun = {std::sin(heading) * std::cos(pitch), std::cos(heading) * std::cos(pitch),
                       std::sin(pitch)};
    daylight.sun_colour = keys.blend(&Key::sun_colour) * sun;
    daylight.land_ambient = keys.blend(&Key::ambient_colour) * ambient;
    daylight.ambient =
        keys.blend(&Key::ambient_colour) * (ambient + sun * sun_scattered_onto_objects);

    daylight.fog_colour = keys.blend(&Key::fog_colour);
    if (keys.before.has_fog != 0 && keys.after.has_fog != 0) {
        daylight.fog_end_m = std::clamp(keys.blend(&Key::fog_end_m), 1.0F, view_distance_m);
        daylight.fog_start_m = std::min({keys.blend(&Key::fog_start_m), daylight.fog_end_m - 1,
                                         view_distance_m * latest_fog_start_share});
    }
}

const dat::SkyObjectChange* change_of(const dat::SkyKey& key, std::size_t object) {
    const auto found =
        std::find_if(key.changes.begin(), key.changes.end(),
                     [object](const auto& change) { return change.object == object; });
    return found != key.changes.end() ? &*found : nullptr;
}

/// Each level is a percentage, and counts only if both keys give it.
void blend_levels(Instance& look, const dat::SkyObjectChange& before,
                  const dat::SkyObjectChange& after, float share) {
    const auto level = [share](float from, float to) {
        return std::lerp(from, to, share) / 100;
    };
    if (before.transparency >= 0 && after.transparency >= 0) {
        look.opacity = 1 - level(before.transparency, after.transparency);
    }
    if (before.luminosity > 0 && after.luminosity > 0) {
        look.luminosity = level(before.luminosity, after.luminosity);
    }
    if (before.max_brightness > 0 && after.max_brightness > 0) {
        look.diffuse = level(before.max_brightness, after.max_brightness);
    }
}

/// How far it has swept about north, from the east upwards. None while it is not up.
std::optional<float> sweep_deg(const dat::SkyObject& object, float time) {
    if (object.begin_time == object.end_time) {
        return object.begin_angle_deg;
    }
    if (time <= object.begin_time || time >= object.end_time) {
        return std::nullopt;
    }
    const float share = (time - object.begin_time) / (object.end_time - object.begin_time);
    return std::lerp(object.begin_angle_deg, object.end_angle_deg, share);
}

void add_sky_object(Scene& scene, const world::Region& region, const dat::DayGroup& day,
                    std::size_t index, float time) {
    const dat::SkyObject& object = day.objects[index];
    const KeyPair keys = keys_at(day.keys, time);
    const std::optional<float> sweep = sweep_deg(object, time);
    DataId model_id = sweep ? object.model : DataId{};
    float heading_deg = 0;
    Instance look{.uv_shift = {std::fmod(object.uv_per_s.x * scene.game_time_s, 1),
                               std::fmod(object.uv_per_s.y * scene.game_time_s, 1)}};
    if (const dat::SkyObjectChange* change = change_of(keys.before, index)) {
        model_id = change->model ? change->model : model_id;
        heading_deg = change->rotation_deg;
        if (const dat::SkyObjectChange* next = change_of(keys.after, index)) {
            blend_levels(look, *change, *next, keys.share);
        }
    }
    if (!model_id || look.opacity <= 0) {
        return;
    }

    const float sweep_rad = to_radians(sweep.value_or(object.begin_angle_deg));
    Frame frame{.rotation =
                    rotation_about(local_forward, -sweep_rad) * rotation_from_heading(heading_deg)};
    if ((object.properties & (is_weather | follows_eye_height)) == is_weather) {
        frame.origin.z = weather_height_m - scene.eye.position.z;
    }
    const world::Model& model = *region.sky_models.at(model_id);
    for (std::size_t i = 0; i < model.parts.size(); ++i) {
        look.part = &model.parts[i];
        look.frame = combine(frame, model.rest_pose[i]);
        look.scale = look.part->scale;
        ((object.properties & drawn_over_land) != 0 ? scene.weather : scene.sky).push_back(look);
    }
}

} // namespace

Date date_at(const dat::Calendar& calendar, double game_time_s) {
    constexpr double max_days = 1e9;
    const double days = (game_time_s + calendar.time_at_zero_s) / calendar.day_length_s;
    if (std::isnan(days) || days < 0 || days >= max_days) {
        return {.time = 0.5F};
    }
    return {calendar.year_at_zero * calendar.days_per_year + static_cast<std::uint32_t>(days),
            static_cast<float>(days - std::floor(days))};
}

double game_time_at(const dat::Calendar& calendar, float time_of_day) {
    const double days = time_of_day - date_at(calendar, 0).time;
    return (days - std::floor(days)) * calendar.day_length_s;
}

const dat::DayGroup* day_group_on(const dat::Sky& sky, std::uint32_t day) {
    const std::uint64_t hash = day * 0x6A42FDB2U - 0x7541E9AEU;
    return sky.days.empty() ? nullptr : &sky.days[(hash * sky.days.size()) >> 32];
}

void add_sky(Scene& scene, const world::Region& region, double game_time_s, float view_distance_m) {
    scene.game_time_s = game_time_s;
    const Date date = date_at(region.calendar, game_time_s);
    const dat::DayGroup* day = day_group_on(region.sky, date.day);
    // From here on, no light depends on which cell the eye is in.
    Daylight& daylight = scene.daylight;
    scene.dungeon_ambient = dungeon_ambient;
    scene.indoor_ambient = daylight.ambient;
    daylight.fog_colour = Daylight{}.fog_colour;
    if (day == nullptr || day->keys.empty()) {
        return;
    }
    set_daylight(daylight, keys_at(day->keys, date.time), view_distance_m);
    daylight.zenith_colour =
        day->objects.empty() ? daylight.fog_colour * plain_zenith_per_fog : daylight.fog_colour;
    scene.indoor_ambient = daylight.ambient;
    for (std::size_t i = 0; scene.visibility.outdoors.layers.any() && i < day->objects.size();
         ++i) {
        add_sky_object(scene, region, *day, i, date.time);
    }
}

} // namespace acdream::scene
