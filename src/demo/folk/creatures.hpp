// The two kinds of creature. Each is ready to be copied and placed.
#pragma once

#include "demo/draft.hpp"

namespace acdream::demogen {

Inhabitant add_sheep(Draft& draft);

/// As big as a dog, with spots that glow.
Inhabitant add_beetle(Draft& draft);

} // namespace acdream::demogen
