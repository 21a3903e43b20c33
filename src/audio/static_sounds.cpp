#include "audio/static_sounds.hpp"

#include <algorithm>
#include <utility>

namespace acdream::audio {
namespace {

constexpr float static_survey_every_s = 1;

/// After a long frame the rest is dropped, or many hooks would fire together.
constexpr float max_static_step_s = 0.25F;

} // namespace

StaticSounds::StaticSounds(world::Loader& loader)
    : loader_{loader}, motion_sets_{loader.assets().library()} {}

void StaticSounds::find_nearest(const world::World& world, const Position& listener) {
    nearest_.clear();
    for (const world::Landblock* block : world.around(landblock_of(listener.cell))) {
        if (block == nullptr) {
            continue;
        }
        const glm::vec3 ear = origin_in(block->id, listener);
        for (std::size_t index = 0; index < block->statics.size(); ++index) {
            const world::StaticObject& object = block->statics[index];
            const float distance_m = glm::distance(object.frame.origin, ear);
            if (distance_m < max_audible_m && object.model->is_lively() && !object.is_shell) {
                nearest_.push_back({distance_m, block, index});
            }
        }
    }
    std::ranges::sort(nearest_, {}, &Candidate::distance_m);
    nearest_.resize(std::min(nearest_.size(), max_objects));
}

game::Figure StaticSounds::make_figure(const Candidate& candidate) {
    const world::StaticObject& object = candidate.block->statics[candidate.index];
    const CellId cell = object.room ? object.room : cell_in(candidate.block->id, 1);
    game::Figure figure{.scale = object.scale, .current = {{cell, object.frame}}};
    game::dress(figure, object.model);
    game::bring_to_life(figure, motion_sets_, loader_,
                        cell.value + static_cast<std::uint32_t>(candidate.index));
    figure.effects->set_distance_from_eye(INFINITY); // So that it makes no particles.
    return figure;
}

void StaticSounds::keep_nearest() {
    const auto key_of = [](const Candidate& candidate) {
        return Key{candidate.block->id, candidate.index};
    };
    std::erase_if(figures_, [&](const auto& entry) {
        return std::ranges::find(nearest_, entry.first, key_of) == nearest_.end();
    });
    for (const Candidate& candidate : nearest_) {
        game::Figure& figure = figures_[key_of(candidate)];
        if (figure.model != candidate.block->statics[candidate.index].model) {
            figure = make_figure(candidate);
        }
    }
}

void StaticSounds::advance(const world::World& world, const Position& listener, float seconds,
                           SoundPlayer& player) {
    survey_in_s_ -= seconds;
    if (survey_in_s_ <= 0) {
        survey_in_s_ = static_survey_every_s;
        find_nearest(world, listener);
        keep_nearest();
    }
    unplayed_s_ += seconds;
    if (unplayed_s_ < game::tick_s) {
        return;
    }
    const float step_s = std::min(std::exchange(unplayed_s_, 0), max_static_step_s);
    for (auto& [key, figure] : figures_) {
        const Position place = figure.current.position;
        game::advance_in_place(figure, place, step_s);
        const game::SoundCues cues = figure.effects->take_sounds();
        for (const game::SoundCue& cue : cues.all()) {
            player.play({{cue, figure.model->default_sound_table, place}});
        }
    }
}

} // namespace acdream::audio
