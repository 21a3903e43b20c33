// A timber-framed cottage of one tall room, with a cellar. See cottage_plan.hpp for its space.
#pragma once

#include "materials.hpp"

#include "acdream/demogen/kit/rooms.hpp"

namespace acdream::demogen::cottage {

/// The first rooms of the interior. The windows' follow.
enum RoomIndex : std::size_t { doorway_room, main_room, hatch_room, cellar_room };

Shell make_shell(const Materials& materials);

Interior make_interior(Assets& assets, const Materials& materials);

} // namespace acdream::demogen::cottage
