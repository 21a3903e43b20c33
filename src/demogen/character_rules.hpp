// The tables that a client needs to make a character in the demo world.
#pragma once

#include "acdream/core/position.hpp"
#include "acdream/demogen/kit/assets.hpp"

namespace acdream::demogen {

/// One heritage, one profession, and the skills that moving about uses.
void add_character_rules(Assets& assets, const Position& start);

} // namespace acdream::demogen
