// How an object's appearance changes the materials of one of its parts.
#pragma once

#include "acdream/world/material.hpp"

namespace acdream::world {

/// The changes of palette, and those of that part's textures. They name no part, so that parts
/// that look alike can share materials.
dat::Appearance changes_to_part(const dat::Appearance& appearance, std::size_t part);

// These two take the changes to one part, and throw DecodeError.

/// The palette of the surface's texture, or of the one that replaces it. None if it needs none.
DataId palette_of(const dat::Library& library, DataId surface, const dat::Appearance& changes);

/// With any changes of palette, it takes the changed base palette in place of its own.
Material read_worn_material(const dat::Library& library, DataId surface,
                            const dat::Appearance& changes);

} // namespace acdream::world
