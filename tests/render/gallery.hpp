// Things hung in the sky, each on its own, to be photographed before a plain backdrop.
#pragma once

#include "render/studio.hpp"
#include "support/worlds.hpp"

namespace acdream::test {

/// Two colours that the tests paint things in.
inline constexpr glm::vec3 orange{200, 100, 50};
inline constexpr glm::vec3 green{10, 220, 30};

class Gallery {
public:
    static constexpr glm::vec3 backdrop{20, 60, 100};

    /// The middle of a place that is out of sight of the others.
    using Stand = glm::vec3;
    Stand add_stand();

    /// `frame` is measured from the stand. The camera looks north.
    void place(Stand stand, DataId model, const Frame& frame = {});

    /// Hangs a card 2 m square, which shows the whole of the material's texture.
    void hang(Stand stand, const demogen::Material& material, float behind_m = 0);
    Stand hang(const demogen::Material& material);

    /// In full, even light. Nothing more can be hung after this.
    scene::Scene scene_of(Stand stand, float from_m = 4, const scene::Settings& settings = {});

    Picture shoot(const scene::Scene& scene);
    Picture shoot(Stand stand) { return shoot(scene_of(stand)); }

    /// The middles of a card's quarters: top left, top right, bottom left, bottom right.
    std::array<glm::ivec3, 4> quarters_of(Stand stand);

    Studio& studio();

    Yard yard;

private:
    const world::World& world();

    int stand_count_ = 0;
    const world::World* world_ = nullptr;
    std::optional<Studio> studio_;
};

/// That share of a colour, laid over the backdrop.
About over_backdrop(glm::vec3 colour, float opacity);

} // namespace acdream::test
