// The five designs of building, furnished. Each can be built in any style.
#pragma once

#include "demo/village/furniture.hpp"
#include "demo/village/house.hpp"

namespace acdream::demogen::house {

/// One tall room over a cellar.
Plan cottage(const Style& style, const Furniture& has);

/// Two storeys, with its door in a gable. Its stairs are at 46 degrees, nearly too steep to walk.
Plan townhouse(const Style& style, const Furniture& has);

/// A taproom of two cells, with a dormitory above and a cellar below.
Plan inn(const Style& style, const Furniture& has);

/// A nave with a slanted portal across it, stained glass, and a bell tower.
Plan chapel(const Style& style, const Furniture& has);

/// It has no door.
Plan barn(const Style& style, const Furniture& has);

} // namespace acdream::demogen::house
