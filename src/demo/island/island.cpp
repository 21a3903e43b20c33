#include "demo/island/island.hpp"

#include "demo/island/grounds.hpp"
#include "demo/island/land.hpp"
#include "demo/island/towers.hpp"
#include "demo/island/weather.hpp"
#include "demo/sounds/island_ambience.hpp"

namespace acdream::demogen {
namespace {

void add_region(Assets& assets, const Scenery& scenery) {
    constexpr std::uint32_t version = 3; // As retail's.
    dat::Region region{.version = version,
                       .name = "Larkmead",
                       .land = {.heights_m = height_table()},
                       .calendar = {.year_at_zero = 1,
                                    .day_length_s = 7620,
                                    .days_per_year = 360,
                                    .era = "of the Meadow",
                                    .times_of_day = {{0, 1, "Small hours"},
                                                     {0.22F, 0, "Day"},
                                                     {0.8F, 1, "Evening"}},
                                    .weekdays = {"Restday"},
                                    .seasons = {{.name = "Summer"}}},
                       .flags = dat::Region::has_sky | dat::Region::has_scene_types |
                                dat::Region::has_ambiences,
                       .sky = add_weather(assets),
                       .scene_types = add_scenes(assets, scenery)};
    add_grounds(assets, region);
    add_ambience(assets, region);
    assets.add(dat::region_id, region);
}

void add_views(Landmarks& landmarks) {
    landmarks.hilltop = outdoors_at(on_ground(hilltop), 150);
    landmarks.views["beach"] = outdoors_at(on_ground(beach), 100);
    landmarks.views["lighthouse"] = outdoors_at(on_ground(lighthouse_site + glm::vec2{0, 24}), 300);
    for (const glm::vec2 corner : ring_road()) {
        landmarks.ring_road.push_back(outdoors_at(on_ground(corner), 0));
    }
}

} // namespace

void add_island(Draft& draft, const Scenery& scenery) {
    add_region(draft.assets, scenery);
    draft.put(add_windmill(draft), on_ground(windmill_site), 150);
    draft.put(add_lighthouse(draft), on_ground(lighthouse_site), 330);
    for (int east = first_block.x; east <= last_block.x; ++east) {
        for (int north = first_block.y; north <= last_block.y; ++north) {
            const LandblockId block = neighbour(home_block, east, north).value();
            draft.site(block).finish(draft.assets, terrain_of(block));
        }
    }
    add_views(draft.landmarks);
}

} // namespace acdream::demogen
