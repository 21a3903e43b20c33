// Each cell has its own light. A figure that goes from one to another changes over slowly.
#pragma once

#include "acdream/scene/scene.hpp"

namespace acdream::scene {

class LightTrails {
public:
    /// Forgets the figures that were not in the last frame.
    void begin_frame(float seconds);

    /// The light on a figure that is now in that cell. None if it is only the cell's own. Asking
    /// again in the same frame gives the same.
    std::optional<LightMix> mix_for(ObjectId figure, CellId cell, const world::World& world);

private:
    struct Share {
        CellId room; ///< None for the outdoors.
        float share = 0;
    };

    struct Trail {
        std::array<Share, LightMix{}.sources.size()> shares{};
        bool is_of_this_frame = false;

        void move_towards(CellId room, float step);
    };

    PooledMap<ObjectId, Trail> trails_;
    float seconds_ = 0;
};

} // namespace acdream::scene
