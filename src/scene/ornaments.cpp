// Static objects that move or give off particles: windmills, torches, chimneys.
#include "placing.hpp"

#include "acdream/scene/builder.hpp"

#include <algorithm>

namespace acdream::scene {
namespace {

/// One that comes into view has run for a while already, so that its smoke has risen.
constexpr double warm_up_s = 12;
constexpr float longest_step_s = 0.25F;

constexpr float forgotten_after_s = 10;

} // namespace

game::Figure Builder::make_ornament(const LivelyStatic& lively, const Position& position) {
    const world::StaticObject& object = lively.block->statics[lively.index];
    game::Figure figure{.scale = object.scale};
    game::dress(figure, object.model);
    const auto seed = static_cast<std::uint32_t>(position.cell.value + lively.index * 7919);
    game::bring_to_life(figure, motion_sets_, loader_, seed);
    figure.effects->count_spin_per_tick();
    return figure;
}

void Builder::add_ornaments(Scene& scene, float seconds) {
    for (auto& [key, ornament] : ornaments_) {
        ornament.unseen_s += seconds;
    }
    for (const LivelyStatic& lively : scene.lively_statics) {
        const world::StaticObject& object = lively.block->statics[lively.index];
        const CellId cell = object.room ? object.room : cell_in(lively.block->id, 1);
        const Position position{cell, object.frame};
        Ornament& ornament = ornaments_[{lively.block->id, lively.index}];
        game::Figure& figure = ornament.figure;
        if (figure.model != object.model) {
            figure = make_ornament(lively, position);
        }
        figure.effects->set_distance_from_eye(
            glm::length(scene.corner_of(lively.block->id) + object.frame.origin));
        while (figure.effects->time() < warm_up_s && !figure.effects->is_loading()) {
            game::advance_in_place(figure, position, longest_step_s);
        }
        game::advance_in_place(figure, position, std::min(seconds, longest_step_s));
        ornament.unseen_s = 0;

        Showing showing = showing_of(figure, position, 1);
        showing.stand_in(lively.block->room(object.room));
        showing.occluder = occluder_of(*lively.block, lively.index);
        add_parts(scene, figure, showing, lively.layers);
        add_particles(scene, figure, showing);
    }
    std::erase_if(ornaments_,
                  [](const auto& entry) { return entry.second.unseen_s > forgotten_after_s; });
}

} // namespace acdream::scene
