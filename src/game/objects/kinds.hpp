// Names for the numbers by which a server says what a thing is. Each is empty for an unknown
// number.
#pragma once

#include <cstdint>
#include <string>

namespace acdream::game {

/// Such as "Drudge". ACE: CreatureType.
std::string species_name(std::uint32_t species);

/// Such as "Aluvian". ACE: HeritageGroup.
std::string heritage_name(std::uint32_t heritage);

} // namespace acdream::game
