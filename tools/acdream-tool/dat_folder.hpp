// For the subcommands that read DAT files.
#pragma once

#include "subcommands.hpp"

#include "acdream/world/assets.hpp"

namespace acdream::tool {

/// Whichever DAT files the folder has. Throws dat::OpenError, which ends the program with status 3.
dat::Library open_dat_folder(const Arguments& arguments);

/// From "0xA9B4", or from the id of any of its cells. Throws UsageError.
LandblockId landblock_operand(std::string_view text);

/// Throws if the files lack it.
std::shared_ptr<const world::Landblock> require_landblock(world::Assets& assets, LandblockId id);

} // namespace acdream::tool
