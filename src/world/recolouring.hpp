// How an object's appearance changes the materials of one of its parts.
#pragma once

#include "acdream/world/material.hpp"

namespace acdream::world {

/// The changes of palette, and those of that part's textures. They name no part, so that parts
/// that look alike can share materials.
dat::Appearance changes_to_part(const dat::Appearance& appearance, std::size_t part);

// These three take the changes to one part, and throw DecodeError.

/// The palette of the surface's texture, or of the one that replaces it. None if it needs none.
DataId palette_of(const dat::Library& library, DataId surface, const dat::Appearance& changes);

/// With any changes of palette, it takes the changed base palette in place of its own.
Material read_worn_material(const dat::Library& library, const dat::Surface& surface,
                            const dat::Appearance& changes);

/// The same, but a large picture is left in the files: see Material::source.
Material read_thumbnail(const std::shared_ptr<const dat::Library>& library,
                        const dat::Surface& surface, const dat::Appearance& changes);

/// For a texture that no surface names, such as the terrain's.
dat::Surface surface_showing(DataId texture);

} // namespace acdream::world
