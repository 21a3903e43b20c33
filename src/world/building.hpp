// The steps that turn records into a Landblock. Assets calls them, and caches what they make.
#pragma once

#include "acdream/world/assets.hpp"

namespace acdream::world {

Environment make_environment(const dat::Environment& record);

/// Throws DecodeError if its shape cannot be had.
Room make_room(Assets& assets, CellId id, const dat::EnvCell& record);

/// Null if the files do not have it. Throws DecodeError if its terrain or index is damaged.
std::shared_ptr<const Landblock> make_landblock(Assets& assets, LandblockId id);

} // namespace acdream::world
