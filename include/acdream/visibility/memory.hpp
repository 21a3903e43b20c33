// Keeps cells in view for a while after the portal walk has lost them. An eye with no spring arm
// passes through walls, and the portals that show a room can then be edge-on or behind it.
#pragma once

#include "acdream/visibility/portal_walk.hpp"

namespace acdream::visibility {

class Memory {
public:
    /// Call once a frame. What it adds has layers, but no regions.
    void add_recent_cells(Visibility& seen, const world::World& world, float seconds);

private:
    struct Recollection {
        Layers layers;
        float age_s = 0;
    };

    std::map<CellId, Recollection> cells_; ///< None is the outdoors.
};

} // namespace acdream::visibility
