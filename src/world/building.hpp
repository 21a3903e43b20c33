// The steps that turn records into a Landblock. Assets calls them, and caches what they make.
#pragma once

#include "acdream/world/assets.hpp"

namespace acdream::world {

/// Throws DecodeError if the region's own record is missing or damaged.
Region make_region(Assets& assets);

/// The trees and rocks that the region scatters over a landblock.
std::vector<StaticObject> make_scenery(Assets& assets, LandblockId id, const Terrain& terrain,
                                       std::span<const dat::Building> buildings);

Environment make_environment(const dat::Environment& record);

/// Throws DecodeError if its shape cannot be had.
Room make_room(Assets& assets, CellId id, const dat::EnvCell& record);

/// Null if the files do not have it. Throws DecodeError if its terrain is damaged.
std::shared_ptr<const Landblock> make_landblock(Assets& assets, LandblockId id, Rooms rooms);

} // namespace acdream::world
