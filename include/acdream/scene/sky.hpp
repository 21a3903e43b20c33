// The day cycle: the light, the fog and the sky's objects, from the region and the server's clock.
#pragma once

#include "acdream/scene/scene.hpp"

namespace acdream::scene {

struct Date {
    std::uint32_t day = 0; ///< Counted from the start of year 0.
    float time = 0;        ///< A fraction of the day; a half is noon.
};

Date date_at(const dat::Calendar& calendar, double game_time_s);

/// The earliest reading of a server's clock, from zero on, at which it is that time of day.
double game_time_at(const dat::Calendar& calendar, float time_of_day);

/// Which kind of day it is, the same on every client. Null if the region has none.
const dat::DayGroup* day_group_on(const dat::Sky& sky, std::uint32_t day);

/// Sets the scene's daylight, ambient light, sky and weather. Fog is complete by
/// `view_distance_m`, so that the edge of what is loaded never shows.
void add_sky(Scene& scene, const world::Region& region, double game_time_s, float view_distance_m);

} // namespace acdream::scene
