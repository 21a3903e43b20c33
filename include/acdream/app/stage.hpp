// The first release's name for ServerLink.
#pragma once

#include "acdream/app/server_link.hpp"

namespace acdream::app {

using Stage = ServerLink;

/// What the embedded server needs in order to host those files. `assets` must outlive it.
server::WorldDescription describe_world(world::Assets& assets,
                                        std::span<const demogen::Inhabitant> inhabitants);

} // namespace acdream::app
