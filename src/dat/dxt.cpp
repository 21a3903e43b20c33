// DXT images: blocks of 4x4 pixels, each of which picks from a ramp between two stored values.
#include "compressed_pixels.hpp"

#include <algorithm>

namespace acdream::dat {
namespace {

constexpr std::size_t block_side = 4;
constexpr std::size_t alpha_channel = 3;

using Block = std::array<Rgba, block_side * block_side>;

/// The value that is `step` of `steps` along the way.
std::uint8_t between(unsigned from, unsigned to, unsigned step, unsigned steps) {
    return static_cast<std::uint8_t>((from * (steps - step) + to * step) / steps);
}

Rgba between(const Rgba& from, const Rgba& to, unsigned step, unsigned steps) {
    Rgba mixed{};
    for (std::size_t channel = 0; channel < mixed.size(); ++channel) {
        mixed[channel] = between(from[channel], to[channel], step, steps);
    }
    return mixed;
}

Block read_colours(Reader& data, PixelFormat format) {
    const auto first = data.read<std::uint16_t>();
    const auto second = data.read<std::uint16_t>();
    std::array<Rgba, 4> ramp{rgba_from_565(first), rgba_from_565(second)};
    if (format == PixelFormat::dxt1 && first <= second) {
        ramp[2] = between(ramp[0], ramp[1], 1, 2); // The fourth stays transparent.
    } else {
        ramp[2] = between(ramp[0], ramp[1], 1, 3);
        ramp[3] = between(ramp[0], ramp[1], 2, 3);
    }

    Block block{};
    auto picks = data.read<std::uint32_t>();
    for (Rgba& pixel : block) {
        pixel = ramp[picks & 3];
        picks >>= 2;
    }
    return block;
}

void apply_dxt3_alpha(Block& block, std::uint64_t nibbles) {
    for (Rgba& pixel : block) {
        pixel[alpha_channel] = static_cast<std::uint8_t>((nibbles & 0xF) * 0x11);
        nibbles >>= 4;
    }
}

void apply_dxt5_alpha(Block& block, std::uint64_t bits) {
    const auto first = static_cast<std::uint8_t>(bits);
    const auto second = static_cast<std::uint8_t>(bits >> 8);
    // The shorter ramp leaves the last two entries as clear and opaque.
    std::array<std::uint8_t, 8> ramp{first, second, 0, 0, 0, 0, 0, 255};
    const unsigned steps = first > second ? 7 : 5;
    for (unsigned step = 1; step < steps; ++step) {
        ramp[step + 1] = between(first, second, step, steps);
    }

    std::uint64_t picks = bits >> 16;
    for (Rgba& pixel : block) {
        pixel[alpha_channel] = ramp[picks & 7];
        picks >>= 3;
    }
}

Block read_block(Reader& data, PixelFormat format) {
    const std::uint64_t alpha = format == PixelFormat::dxt1 ? 0 : data.read<std::uint64_t>();
    Block block = read_colours(data, format);
    if (format == PixelFormat::dxt3) {
        apply_dxt3_alpha(block, alpha);
    } else if (format == PixelFormat::dxt5) {
        apply_dxt5_alpha(block, alpha);
    }
    return block;
}

std::size_t blocks_across(std::size_t pixels) {
    return (pixels + block_side - 1) / block_side;
}

} // namespace

Pixels decode_dxt(Reader& data, const Image& image) {
    check_image_size(data, image.width, image.height);
    const std::size_t width = image.width;
    const std::size_t height = image.height;
    const std::size_t block_size = image.format == PixelFormat::dxt1 ? 8 : 16;
    data.check_count(blocks_across(width) * blocks_across(height), block_size);

    Pixels pixels{image.width, image.height};
    pixels.rgba.resize(width * height * sizeof(Rgba));
    for (std::size_t top = 0; top < height; top += block_side) {
        for (std::size_t left = 0; left < width; left += block_side) {
            const Block block = read_block(data, image.format);
            const std::size_t row_size = std::min(block_side, width - left) * sizeof(Rgba);
            for (std::size_t row = 0; row < block_side && top + row < height; ++row) {
                std::memcpy(&pixels.rgba[((top + row) * width + left) * sizeof(Rgba)],
                            &block[row * block_side], row_size);
            }
        }
    }
    return pixels;
}

} // namespace acdream::dat
