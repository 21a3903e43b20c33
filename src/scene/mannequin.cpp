#include "acdream/scene/mannequin.hpp"

#include "shadow.hpp"

#include <utility>

namespace acdream::scene {

Mannequin::Mannequin(world::Loader& loader)
    : loader_{loader}, motion_sets_{loader.assets().library()} {}

void Mannequin::dress(const dat::Gender& gender, const protocol::CharacterLooks& looks) {
    if (&gender == gender_ && looks == looks_) {
        return;
    }
    gender_ = &gender;
    looks_ = looks;
    motion_table_ = gender.motion_table;
    scale_ = static_cast<float>(gender.scale_percent) / 100;
    awaited_model_ = loader_.model(rules::setup_of(gender, looks),
                                   rules::appearance_of(loader_.assets().library(), gender, looks,
                                                        rules::starting_clothes(gender, looks)));
}

void Mannequin::add_to(Scene& scene, const Position& position, float seconds) {
    if (awaited_model_ && awaited_model_->is_ready()) {
        if (!figure_ || std::exchange(figure_motion_table_, motion_table_) != motion_table_) {
            figure_.emplace();
            if (auto motions = motion_sets_.find(motion_table_)) {
                figure_->animator.emplace(std::move(motions), anim::MotionState{});
            }
        }
        figure_->scale = scale_;
        game::dress(*figure_, std::exchange(awaited_model_, nullptr)->value());
        game::bring_to_life(*figure_, motion_sets_, loader_, 0);
    }
    if (figure_) {
        game::advance_in_place(*figure_, position, seconds);
        const Showing showing = showing_of(*figure_, position, 1);
        add_parts(scene, *figure_, showing, scene.visibility.outdoors.layers);
        add_shadow(scene, *figure_, showing, scene.visibility.outdoors.layers);
    }
}

float Mannequin::height_m() const {
    constexpr float human_m = 1.8F;
    return figure_ && figure_->model->height_m > 0 ? figure_->model->height_m * figure_->scale
                                                   : human_m;
}

} // namespace acdream::scene
