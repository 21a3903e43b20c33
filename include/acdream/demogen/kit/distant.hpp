// Coarser shapes, for where a pixel is some 8 cm wide: from 50 m, which is the format's nearest.
#pragma once

#include "acdream/demogen/kit/shape.hpp"

namespace acdream::demogen {

/// With the corners of curved surfaces merged where they lie close together.
Shape from_afar(const Shape& shape);

} // namespace acdream::demogen
