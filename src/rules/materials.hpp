// The names of what things are made of, which go before an item's own: "Silk Shirt".
#pragma once

#include "acdream/dat/library.hpp"

namespace acdream::rules {

/// By the number that a server sends. ACE: MaterialType.
using MaterialNames = std::map<std::uint32_t, std::string>;

MaterialNames usual_material_names();

/// As the files have them, and the usual ones for any that they lack.
MaterialNames read_material_names(const dat::Library& library);

} // namespace acdream::rules
