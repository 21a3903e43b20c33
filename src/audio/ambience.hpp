// The sounds of the land round the player, by retail's rules.
#pragma once

#include "audio/sound_player.hpp"

#include "acdream/world/world.hpp"

namespace acdream::audio {

class Ambience {
public:
    /// The region must outlive this.
    explicit Ambience(const world::Region& region);

    void advance(const world::World& world, const Position& here, float seconds,
                 SoundPlayer& player);

private:
    /// The south-west corner of a land cell that has an ambience.
    struct Corner {
        std::size_t ambience = 0;
        glm::vec2 way{0}; ///< From the player.
        float weight = 0;
    };

    /// One of the region's ambiences.
    struct Layer {
        float weight = 0;
        std::vector<std::optional<float>> due_in_s; ///< For each of its sounds, while it is near.
    };

    void survey(const world::World& world, const Position& here);
    void weigh_block(const world::Landblock& block, glm::vec2 from);
    void prepare_waves(SoundPlayer& player) const;
    void run_layer(std::size_t index, const Position& here, float seconds, SoundPlayer& player);
    float next_interval_s(const dat::AmbientSound& entry);
    Position somewhere_in(std::size_t ambience, const Position& here);

    const world::Region& region_;
    std::vector<Layer> layers_;
    std::vector<Corner> corners_;
    float total_weight_ = 0;
    float survey_in_s_ = 0;
    std::minstd_rand random_{2}; // NOLINT(bugprone-random-generator-seed): runs must repeat.
};

} // namespace acdream::audio
