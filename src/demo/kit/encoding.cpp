#include "acdream/demogen/kit/encoding.hpp"

#include "acdream/core/bytes.hpp"
#include "acdream/dat/pixels.hpp"

#include <stb_dxt.h>
#include <stb_image_write.h>

#include <algorithm>

namespace acdream::demogen {
namespace {

using dat::PixelFormat;

constexpr std::size_t channels = 4;
constexpr std::size_t block_side = 4;
constexpr int jpeg_quality = 95;

void write_pixel(Writer& out, PixelFormat format, std::span<const std::uint8_t> rgba) {
    const std::uint8_t red = rgba[0];
    const std::uint8_t green = rgba[1];
    const std::uint8_t blue = rgba[2];
    const std::uint8_t alpha = rgba[3];
    switch (format) {
    case PixelFormat::r8g8b8:
        return out(blue, green, red);
    case PixelFormat::a8r8g8b8:
        return out(blue, green, red, alpha);
    case PixelFormat::landscape_rgb:
        return out(red, green, blue);
    case PixelFormat::a8:
    case PixelFormat::landscape_alpha:
        return out(alpha);
    case PixelFormat::r5g6b5:
        return out(static_cast<std::uint16_t>(red >> 3 << 11 | green >> 2 << 5 | blue >> 3));
    case PixelFormat::a4r4g4b4:
        return out(static_cast<std::uint16_t>(alpha >> 4 << 12 | red >> 4 << 8 | green >> 4 << 4 |
                                              blue >> 4));
    default:
        throw EncodeError{"an indexed image must be painted as one"};
    }
}

void write_block(Writer& out, PixelFormat format, const dat::Pixels& pixels, std::size_t left,
                 std::size_t top) {
    std::array<std::uint8_t, block_side * block_side * channels> block{};
    for (std::size_t row = 0; row < block_side; ++row) {
        std::copy_n(&pixels.rgba[((top + row) * pixels.width + left) * channels],
                    block_side * channels, &block[row * block_side * channels]);
    }
    // DXT3 is four bits of alpha for each pixel, and then a block of DXT1.
    for (std::size_t alpha = 3; format == PixelFormat::dxt3 && alpha < block.size();
         alpha += 2 * channels) {
        out(static_cast<std::uint8_t>(block[alpha] >> 4 | (block[alpha + channels] & 0xF0)));
    }
    const bool has_alpha_block = format == PixelFormat::dxt5;
    std::array<std::uint8_t, 16> packed{};
    stb_compress_dxt_block(packed.data(), block.data(), has_alpha_block ? 1 : 0, STB_DXT_NORMAL);
    out.append(std::as_bytes(std::span{packed})
                   .first(has_alpha_block ? packed.size() : packed.size() / 2));
}

void write_jpeg(Writer& out, const dat::Pixels& pixels) {
    const auto append = [](void* writer, void* data, int size) {
        static_cast<Writer*>(writer)->append(
            {static_cast<const std::byte*>(data), static_cast<std::size_t>(size)});
    };
    stbi_write_jpg_to_func(append, &out, static_cast<int>(pixels.width),
                           static_cast<int>(pixels.height), channels, pixels.rgba.data(),
                           jpeg_quality);
}

} // namespace

dat::Image stored_as(PixelFormat format, const dat::Image& image) {
    const dat::Pixels pixels = dat::decode_pixels({}, image);
    Writer out;
    if (format == PixelFormat::jpeg) {
        write_jpeg(out, pixels);
        return {.format = format, .data = std::move(out).finish()};
    }
    if (format == PixelFormat::dxt1 || format == PixelFormat::dxt3 || format == PixelFormat::dxt5) {
        if (pixels.width % block_side != 0 || pixels.height % block_side != 0) {
            throw EncodeError{"the sides of a DXT image must be multiples of four"};
        }
        for (std::size_t top = 0; top < pixels.height; top += block_side) {
            for (std::size_t left = 0; left < pixels.width; left += block_side) {
                write_block(out, format, pixels, left, top);
            }
        }
    } else {
        for (std::size_t first = 0; first < pixels.rgba.size(); first += channels) {
            write_pixel(out, format, std::span{pixels.rgba}.subspan(first, channels));
        }
    }
    return {.width = pixels.width,
            .height = pixels.height,
            .format = format,
            .data = std::move(out).finish()};
}

} // namespace acdream::demogen
