// The demo world, or bare DAT files, as the embedded server takes them.
#pragma once

#include "acdream/demogen/demo_world.hpp"
#include "acdream/server/server.hpp"
#include "acdream/world/assets.hpp"

namespace acdream::demogen {

/// What the embedded server needs in order to host those files. `assets` must outlive it.
server::WorldDescription describe_world(world::Assets& assets,
                                        std::span<const Inhabitant> inhabitants);

/// Whether the files have that cell, undamaged.
bool has_cell(world::Assets& assets, CellId cell);

} // namespace acdream::demogen
