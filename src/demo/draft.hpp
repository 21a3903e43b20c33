// The demo world while it is being made. Each of its parts adds to this.
#pragma once

#include "demo/embers.hpp"
#include "demo/markers.hpp"
#include "demo/materials.hpp"
#include "demo/plan.hpp"

#include "acdream/demogen/demo_world.hpp"
#include "acdream/demogen/kit/rooms.hpp"

#include <map>

namespace acdream::demogen {

/// Where the quest's things go. The cottage and the barrow each fill in theirs.
struct QuestSites {
    Position table;
    Position chest;
    Position cellar_portal;
    Position lair_entrance;
    Position queen;
    Position lair_exit;
    Position storehouse_table;
    Inhabitant storehouse_door;
};

/// Where the parts of the house that is for sale go.
struct HouseSites {
    Position main_room;
    Position storage;
    std::vector<Position> hooks;
    Inhabitant door;
};

struct Draft {
    Assets assets;
    Materials materials = add_materials(assets);
    Embers embers{assets};
    DataId marker = add_marker(assets);
    std::map<LandblockId, Site> sites;
    std::vector<Inhabitant> inhabitants;
    Landmarks landmarks;
    QuestSites quest_sites;
    HouseSites house_sites;
    std::vector<Inhabitant> for_real_servers;

    Site& site(LandblockId block) { return sites.try_emplace(block, block).first->second; }

    /// Stands a static object outdoors, in whichever landblock the point of the plan is in.
    void put(DataId model, glm::vec3 point, float heading_deg = 0) {
        const Position place = outdoors_at(point, heading_deg);
        site(landblock_of(place.cell)).add_static(model, place.frame);
    }
};

} // namespace acdream::demogen
