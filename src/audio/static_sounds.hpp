// The hooks of the land's static objects, such as a hearth. The scene runs those objects only while
// they are in view, so the nearest are run again here, unseen.
#pragma once

#include "audio/sound_player.hpp"

#include "acdream/world/world.hpp"

namespace acdream::audio {

class StaticSounds {
public:
    /// Only so many of the nearest that move or have a script are run.
    static constexpr std::size_t max_objects = 48;

    /// The loader must outlive this.
    explicit StaticSounds(world::Loader& loader);

    void advance(const world::World& world, const Position& listener, float seconds,
                 SoundPlayer& player);

private:
    /// A landblock, and an index among its statics.
    using Key = std::pair<LandblockId, std::size_t>;

    struct Candidate {
        float distance_m = 0;
        const world::Landblock* block = nullptr;
        std::size_t index = 0;
    };

    void find_nearest(const world::World& world, const Position& listener);
    void keep_nearest();
    game::Figure make_figure(const Candidate& candidate);

    world::Loader& loader_;
    anim::MotionSets motion_sets_;
    std::vector<Candidate> nearest_; ///< Of use only during a survey, and kept for its memory.
    std::map<Key, game::Figure> figures_;
    float survey_in_s_ = 0;
    float unplayed_s_ = 0;
};

} // namespace acdream::audio
