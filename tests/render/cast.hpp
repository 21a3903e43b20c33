// Finds the instances of a scene that make up one of the server's objects.
#pragma once

#include "acdream/game/game.hpp"
#include "acdream/scene/scene.hpp"

#include <algorithm>

namespace acdream::test {

inline bool is_part_of(const scene::Instance& instance, const game::Figure& figure) {
    return std::ranges::any_of(figure.model->parts, [&instance](const world::Part& part) {
        return instance.part == &part ||
               std::ranges::any_of(part.levels, [&instance](const world::DetailLevel& level) {
                   return instance.part == level.look.get();
               });
    });
}

/// The scene without that object, and without what it holds.
inline scene::Scene without(scene::Scene scene, const game::Game& game, ObjectId unwanted) {
    for (const auto& [id, object] : game.objects().all()) {
        const auto& holder = object.description.physics.parent;
        const std::optional<game::Figure>& figure =
            id == unwanted ? object.figure : object.held_figure;
        if (figure && (id == unwanted || (holder && holder->id == unwanted))) {
            std::erase_if(scene.instances, [&figure](const scene::Instance& each) {
                return is_part_of(each, *figure);
            });
        }
    }
    return scene;
}

} // namespace acdream::test
