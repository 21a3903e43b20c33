// A character that belongs to no game, for showing how it would look.
#pragma once

#include "acdream/game/figure.hpp"
#include "acdream/rules/looks.hpp"
#include "acdream/scene/scene.hpp"

namespace acdream::scene {

class Mannequin {
public:
    /// The loader must outlive this. Its files need not be those of the scene.
    explicit Mannequin(world::Loader& loader);

    /// It keeps its old look until the new one has loaded.
    void dress(const dat::Gender& gender, const protocol::CharacterLooks& looks);

    /// Stands it outdoors, where it idles for so long. The scene must not outlast the next call.
    void add_to(Scene& scene, const Position& position, float seconds);

    [[nodiscard]] float height_m() const;

private:
    world::Loader& loader_;
    anim::MotionSets motion_sets_;
    const dat::Gender* gender_ = nullptr;
    protocol::CharacterLooks looks_;
    DataId motion_table_;
    float scale_ = 1;
    world::Request<world::Model> awaited_model_;
    std::optional<game::Figure> figure_;
    DataId figure_motion_table_;
};

} // namespace acdream::scene
