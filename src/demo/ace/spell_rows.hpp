// The demo's spells and recipes, as rows of ACEmulator's world database.
#pragma once

#include <string>

namespace acdream::demogen::ace {

std::string spell_rows();
std::string recipe_rows();

} // namespace acdream::demogen::ace
