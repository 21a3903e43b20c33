// The models of what is held in the hand, shot or thrown.
#pragma once

#include "demo/materials.hpp"

#include "acdream/rules/content.hpp"

namespace acdream::demogen {

/// None for what is neither a weapon nor a bolt.
std::optional<dat::Setup> make_weapon_setup(Assets& assets, const Materials& materials,
                                            const rules::ItemClass& kind);

inline constexpr DataId straw_target_motions{0x09000002};

/// A scarecrow with a painted chest.
DataId add_straw_target(Assets& assets, const Materials& materials);

} // namespace acdream::demogen
