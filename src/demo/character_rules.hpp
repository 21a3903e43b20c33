// The tables that a client needs to make a character in the demo world.
#pragma once

#include "acdream/dat/character.hpp"
#include "acdream/demogen/demo_world.hpp"
#include "acdream/demogen/kit/assets.hpp"

namespace acdream::demogen {

/// One heritage, one profession, the skills that moving about uses, and what servers need besides.
void add_character_rules(Assets& assets, const dat::Gender& choices, const Landmarks& landmarks);

} // namespace acdream::demogen
