// Fades what stands between the eye and the player, and brings it back afterwards.
#pragma once

#include "acdream/scene/scene.hpp"

namespace acdream::scene {

class Fades {
public:
    /// Moves on by a frame, and lowers the opacity of the scene's instances.
    void apply(Scene& scene, const camera::Settings& settings, float seconds);

    /// What is in the way in the next frame is faded from the start, as after a teleport.
    void reseat() { *this = {}; }

private:
    struct Fade {
        std::uint64_t key = 0;
        float opacity = 1;
        float goal = 1;
        float clear_for_s = 0; ///< Since it was last in the way.
    };

    void note_in_the_way(std::uint64_t key, float distance_m);

    PooledVector<Fade> fades_;
    bool is_seated_ = false;
};

} // namespace acdream::scene
