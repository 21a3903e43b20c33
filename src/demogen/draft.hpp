// The demo world while it is being made. Each of its parts adds to this.
#pragma once

#include "materials.hpp"
#include "plan.hpp"

#include "acdream/demogen/demo_world.hpp"
#include "acdream/demogen/kit/rooms.hpp"

namespace acdream::demogen {

struct Draft {
    Assets assets;
    Materials materials;
    std::map<LandblockId, Site> sites;
    std::vector<Inhabitant> inhabitants;
    Landmarks landmarks;

    Site& site(LandblockId block) { return sites.try_emplace(block, block).first->second; }
};

} // namespace acdream::demogen
