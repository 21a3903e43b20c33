#include "audio/ambience.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::audio {
namespace {

constexpr float full_weight_within_m = 20;
constexpr float weighed_within_m = 120;
constexpr std::size_t max_corners = 121; ///< A square of 11 holds that circle.
constexpr float min_constant_volume = 0.03F;
constexpr float distance_spread_m = 10;

// Ours. A runner covers less than a land cell between surveys, and a file cannot flood the mixer.
constexpr float surveys_every_s = 0.5F;
constexpr float min_interval_s = 0.25F;

bool is_constant(const dat::AmbientSound& entry) {
    return entry.chance == 0;
}

bool hears_outdoors(const world::World& world, CellId cell) {
    const world::Room* room = is_indoors(cell) ? world.room(cell) : nullptr;
    return !is_indoors(cell) || (room != nullptr && room->seen_outside);
}

} // namespace

Ambience::Ambience(const world::Region& region) : region_{region} {
    for (const dat::Ambience& ambience : region.ambiences) {
        layers_.emplace_back().due_in_s.resize(ambience.sounds.size());
    }
    corners_.reserve(max_corners);
}

void Ambience::weigh_block(const world::Landblock& block, glm::vec2 from) {
    for (int east = 0; east < land_cells_per_side; ++east) {
        for (int north = 0; north < land_cells_per_side; ++north) {
            const glm::vec2 way = glm::vec2{east, north} * land_cell_size_m - from;
            const float distance_m = glm::length(way);
            if (distance_m > weighed_within_m) {
                continue;
            }
            const float nearness =
                full_weight_within_m / std::max(distance_m, full_weight_within_m);
            const float weight = nearness * nearness;
            total_weight_ += weight;
            if (const auto ambience = region_.ambience_for(block.terrain.cover({east, north}))) {
                layers_.at(*ambience).weight += weight;
                corners_.push_back({*ambience, way, weight});
            }
        }
    }
}

void Ambience::survey(const world::World& world, const Position& here) {
    corners_.clear();
    total_weight_ = 0;
    for (Layer& layer : layers_) {
        layer.weight = 0;
    }
    if (!hears_outdoors(world, here.cell)) {
        return;
    }
    for (const world::Landblock* block : world.around(landblock_of(here.cell))) {
        if (block != nullptr) {
            weigh_block(*block, origin_in(block->id, here));
        }
    }
}

void Ambience::prepare_waves(SoundPlayer& player) const {
    for (std::size_t index = 0; index < layers_.size(); ++index) {
        const dat::Ambience& ambience = region_.ambiences[index];
        if (layers_[index].weight > 0) {
            for (const dat::AmbientSound& entry : ambience.sounds) {
                player.prepare(ambience.sound_table, entry.sound);
            }
        }
    }
}

float Ambience::next_interval_s(const dat::AmbientSound& entry) {
    const float share = is_constant(entry) ? 0 : game::random_share(random_);
    const float interval_s =
        entry.min_interval_s + share * (entry.max_interval_s - entry.min_interval_s);
    return interval_s > min_interval_s ? interval_s : min_interval_s; // NaN gets the minimum too.
}

/// Towards one of its corners. The weightier ones are the likelier.
Position Ambience::somewhere_in(std::size_t ambience, const Position& here) {
    float weight_left = layers_[ambience].weight * game::random_share(random_);
    glm::vec3 way{0};
    for (const Corner& corner : corners_) {
        if (corner.ambience == ambience && weight_left >= 0) {
            way = {corner.way, 0};
            weight_left -= corner.weight;
        }
    }
    const float spread_m = distance_spread_m * (2 * game::random_share(random_) - 1);
    const float distance_m = std::max(glm::length(way) + spread_m, 0.0F);
    return {here.cell,
            {here.frame.origin + direction_of(way).value_or(local_forward) * distance_m}};
}

void Ambience::run_layer(std::size_t index, const Position& here, float seconds,
                         SoundPlayer& player) {
    const dat::Ambience& ambience = region_.ambiences[index];
    Layer& layer = layers_[index];
    const float share = layer.weight / total_weight_;
    for (std::size_t number = 0; number < ambience.sounds.size(); ++number) {
        const dat::AmbientSound& entry = ambience.sounds[number];
        std::optional<float>& due_in_s = layer.due_in_s[number];
        if (!due_in_s) {
            due_in_s = is_constant(entry) ? seconds : next_interval_s(entry);
        }
        *due_in_s -= seconds;
        if (*due_in_s > 0) {
            continue;
        }
        // What it is late by comes off the next wait, so that a constant sound keeps its beat.
        due_in_s = std::max(*due_in_s + next_interval_s(entry), min_interval_s);
        Sound sound{{{.kind = entry.sound}, ambience.sound_table}, Category::ambience};
        if (is_constant(entry)) {
            sound.cue.volume = entry.volume * share;
            sound.cue.probability = *sound.cue.volume >= min_constant_volume ? 1 : 0;
        } else {
            sound.cue.volume = entry.volume;
            sound.cue.probability = entry.chance * share;
            sound.place = somewhere_in(index, here);
        }
        player.play(sound);
    }
}

void Ambience::advance(const world::World& world, const Position& here, float seconds,
                       SoundPlayer& player) {
    survey_in_s_ -= seconds;
    if (survey_in_s_ <= 0) {
        survey_in_s_ = surveys_every_s;
        survey(world, here);
        prepare_waves(player);
    }
    if (corners_.empty()) {
        player.stop(Category::ambience);
    }
    for (std::size_t index = 0; index < layers_.size(); ++index) {
        if (layers_[index].weight > 0) {
            run_layer(index, here, seconds, player);
        } else {
            std::ranges::fill(layers_[index].due_in_s, std::nullopt);
        }
    }
}

} // namespace acdream::audio
