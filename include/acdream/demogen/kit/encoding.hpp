// Stores painted images in AC's other pixel formats.
#pragma once

#include "acdream/dat/surface.hpp"

namespace acdream::demogen {

/// The same picture in another format, which must not be an indexed one. The sides of a DXT image
/// must be multiples of four.
dat::Image stored_as(dat::PixelFormat format, const dat::Image& image);

} // namespace acdream::demogen
