#pragma once

#include "stand_in/stock.hpp"

namespace acdream::stand_in {

/// Adds valid records that nothing uses, until each type has as many as retail's files do.
void fill_to_retail_counts(demogen::Assets& assets, Stock& stock);

} // namespace acdream::stand_in
