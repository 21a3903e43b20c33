// How spells look: the sparks round whoever one lands on, and the bolts.
#pragma once

#include "acdream/demogen/kit/effects.hpp"

namespace acdream::demogen {

/// Entries for a creature's effect table.
dat::Table<std::uint32_t, std::vector<dat::ScriptChoice>> add_spell_effects(Assets& assets);

/// A glowing ball, 0xRRGGBB, that trails sparks and bursts.
dat::Setup make_bolt_setup(Assets& assets, std::uint32_t colour);

} // namespace acdream::demogen
