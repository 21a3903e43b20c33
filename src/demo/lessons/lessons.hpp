// The practice green, south of the square: three teachers, and things to practise on.
#pragma once

#include "demo/folk/folk.hpp"

namespace acdream::demogen {

/// With the tables of spells, contracts and poses.
void add_lessons(Draft& draft, const Folk& folk);

/// The quest flag that ACE keeps for a stage of a contract, such as "started".
std::string contract_flag(std::uint32_t contract, std::string_view stage);

} // namespace acdream::demogen
