#include "island.hpp"

#include "land.hpp"
#include "region.hpp"

namespace acdream::demogen {

void add_island(Draft& draft, const Scenery& scenery, const Folk& /*folk*/) {
    add_region(draft.assets);
    for (int east = -land_reach_blocks; east <= land_reach_blocks; ++east) {
        for (int north = -land_reach_blocks; north <= land_reach_blocks; ++north) {
            Site& site = draft.site(neighbour(home_block, east, north).value());
            scatter(scenery, site);
            site.finish(draft.assets, terrain_of(site.block()));
        }
    }
    draft.landmarks.hilltop = outdoors_at({hilltop, ground_height(hilltop)}, 155);
}

} // namespace acdream::demogen
