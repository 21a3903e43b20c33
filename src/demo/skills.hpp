#pragma once

#include "acdream/dat/character.hpp"

namespace acdream::demogen {

/// All of AC's skills, with its numbers, prices and formulas. Larkmead has a use for four, but ACE
/// fails when a lock or a weapon names one that the table lacks.
dat::SkillTable make_skills();

} // namespace acdream::demogen
