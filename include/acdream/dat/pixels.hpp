// Turns an Image of any pixel format into plain RGBA.
#pragma once

#include "acdream/dat/surface.hpp"

#include <span>

namespace acdream::dat {

/// Larger images are refused, so that a damaged size cannot use up the memory.
inline constexpr std::uint32_t max_image_side = 4096;

struct Pixels {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::vector<std::uint8_t> rgba; ///< Rows from the top, not premultiplied.
};

struct PixelOptions {
    std::span<const Colour> palette; ///< Needed if the image is indexed.
    bool clip_map = false;           ///< Makes palette indices 0 to 7 transparent.
};

/// An image with only alpha comes out white. Throws DecodeError, which names `id`.
Pixels decode_pixels(DataId id, const Image& image, const PixelOptions& options = {});

/// The next mipmap: half as wide and high, rounded down but to no less than a pixel.
Pixels halved(const Pixels& pixels);

} // namespace acdream::dat
