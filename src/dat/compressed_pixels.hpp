// The two compressed kinds of image. Both throw DecodeError through the reader.
#pragma once

#include "acdream/core/bytes.hpp"
#include "acdream/dat/pixels.hpp"

namespace acdream::dat {

/// Fails unless both sides are from 1 to max_image_side.
void check_image_size(const Reader& data, std::uint32_t width, std::uint32_t height);

Pixels decode_dxt(Reader& data, const Image& image);
Pixels decode_jpeg(Reader& data);

using Rgba = std::array<std::uint8_t, 4>;

/// Widens each channel so that all ones becomes 255.
Rgba rgba_from_565(std::uint16_t bits);

} // namespace acdream::dat
