// Fire, smoke and glows, for whatever burns or shines.
#pragma once

#include "acdream/demogen/kit/effects.hpp"

namespace acdream::demogen {

/// A round, additive patch of light, 0xRRGGBB, that fades to nothing at its edge.
Material add_glow(Assets& assets, std::uint32_t colour);

/// Each hook starts an emitter at a point of its object.
class Embers {
public:
    explicit Embers(Assets& assets);

    /// Flames about `size_m` wide.
    [[nodiscard]] dat::Hook fire(Assets& assets, glm::vec3 point, float size_m) const;

    /// The warm haze round a flame.
    [[nodiscard]] dat::Hook halo(Assets& assets, glm::vec3 point, float size_m) const;

    /// A plume that leans with the wind.
    [[nodiscard]] dat::Hook smoke(Assets& assets, glm::vec3 point) const;

    /// One puff, as from feet that land.
    [[nodiscard]] dat::Hook dust(Assets& assets) const;

private:
    // Sprites, each a metre wide.
    DataId flame_;
    DataId halo_;
    DataId puff_;
};

/// Specks of light, 0xRRGGBB, that drift up from within `spread_m` of a point.
dat::Hook motes(Assets& assets, std::uint32_t rgb, glm::vec3 point, float spread_m);

inline constexpr DataId creature_effects_id{0x34000001};

/// That table, for people and creatures: a swirl of sparks on arriving somewhere, and the spells.
DataId add_arrival_effects(Assets& assets);

} // namespace acdream::demogen
