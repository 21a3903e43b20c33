#include "acdream/dat/pixels.hpp"

#include "compressed_pixels.hpp"

namespace acdream::dat {
namespace {

constexpr std::uint8_t full = 255;
constexpr std::size_t clip_map_transparent_indices = 8;

Rgba rgba_from_4444(std::uint16_t bits) {
    const auto channel = [bits](int shift) {
        return static_cast<std::uint8_t>((bits >> shift & 0xF) * 0x11);
    };
    return {channel(8), channel(4), channel(0), channel(12)};
}

Rgba palette_entry(const Reader& data, std::size_t index, const PixelOptions& options) {
    if (index >= options.palette.size()) {
        data.fail(
            fmt::format("colour {} is not in a palette of {}", index, options.palette.size()));
    }
    if (options.clip_map && index < clip_map_transparent_indices) {
        return {};
    }
    const Colour colour = options.palette[index];
    return {colour.red, colour.green, colour.blue, colour.alpha};
}

/// `convert` turns one stored pixel into RGBA. Rows are not padded.
template <class Stored>
Pixels convert_each(Reader& data, const Image& image, const auto& convert) {
    check_image_size(data, image.width, image.height);
    const std::size_t count = std::size_t{image.width} * image.height;
    data.check_count(count, sizeof(Stored));
    const ByteView stored = data.take(count * sizeof(Stored));

    Pixels pixels{image.width, image.height, std::vector<std::uint8_t>(count * sizeof(Rgba))};
    for (std::size_t i = 0; i < count; ++i) {
        Stored pixel{};
        std::memcpy(&pixel, &stored[i * sizeof(Stored)], sizeof(Stored));
        const Rgba rgba = convert(pixel);
        std::memcpy(&pixels.rgba[i * sizeof(Rgba)], rgba.data(), sizeof(Rgba));
    }
    return pixels;
}

} // namespace

void check_image_size(const Reader& data, std::uint32_t width, std::uint32_t height) {
    if (width == 0 || height == 0 || width > max_image_side || height > max_image_side) {
        data.fail(fmt::format("the size is {}x{}, but a side must be from 1 to {}", width, height,
                              max_image_side));
    }
}

Rgba rgba_from_565(std::uint16_t bits) {
    const unsigned red = bits >> 11;
    const unsigned green = bits >> 5 & 0x3F;
    const unsigned blue = bits & 0x1F;
    return {static_cast<std::uint8_t>(red << 3 | red >> 2),
            static_cast<std::uint8_t>(green << 2 | green >> 4),
            static_cast<std::uint8_t>(blue << 3 | blue >> 2), full};
}

Pixels halved(const Pixels& pixels) {
    Pixels half{std::max(pixels.width / 2, 1U), std::max(pixels.height / 2, 1U)};
    half.rgba.resize(std::size_t{half.width} * half.height * sizeof(Rgba));
    const std::size_t row_size = pixels.width * sizeof(Rgba);
    const std::size_t right = pixels.width > 1 ? sizeof(Rgba) : 0;
    const std::size_t below = pixels.height > 1 ? row_size : 0;
    std::uint8_t* out = half.rgba.data();
    for (std::size_t row = 0; row < half.height; ++row) {
        const std::uint8_t* in = &pixels.rgba[2 * row * row_size];
        for (std::size_t column = 0; column < half.width; ++column, in += sizeof(Rgba)) {
            for (std::size_t channel = 0; channel < sizeof(Rgba); ++channel, ++in) {
                const int sum = in[0] + in[right] + in[below] + in[below + right];
                *out++ = static_cast<std::uint8_t>((sum + 2) / 4);
            }
        }
    }
    return half;
}

Pixels decode_pixels(DataId id, const Image& image, const PixelOptions& options) {
    using Triple = std::array<std::uint8_t, 3>;
    Reader data{image.data, {"the pixels of image", id.value}};
    const auto look_up = [&](std::size_t index) {
        return palette_entry(data, index, options);
    };

    switch (image.format) {
    case PixelFormat::r8g8b8:
        return convert_each<Triple>(data, image,
                                    [](Triple bgr) { return Rgba{bgr[2], bgr[1], bgr[0], full}; });
    case PixelFormat::landscape_rgb:
        return convert_each<Triple>(data, image,
                                    [](Triple rgb) { return Rgba{rgb[0], rgb[1], rgb[2], full}; });
    case PixelFormat::a8r8g8b8:
        return convert_each<Colour>(data, image, [](Colour colour) {
            return Rgba{colour.red, colour.green, colour.blue, colour.alpha};
        });
    case PixelFormat::r5g6b5:
        return convert_each<std::uint16_t>(data, image, rgba_from_565);
    case PixelFormat::a4r4g4b4:
        return convert_each<std::uint16_t>(data, image, rgba_from_4444);
    case PixelFormat::a8:
    case PixelFormat::landscape_alpha:
        return convert_each<std::uint8_t>(
            data, image, [](std::uint8_t alpha) { return Rgba{full, full, full, alpha}; });
    case PixelFormat::index8:
        return convert_each<std::uint8_t>(data, image, look_up);
    case PixelFormat::index16:
        return convert_each<std::uint16_t>(data, image, look_up);
    case PixelFormat::dxt1:
    case PixelFormat::dxt3:
    case PixelFormat::dxt5:
        return decode_dxt(data, image);
    case PixelFormat::jpeg:
        return decode_jpeg(data);
    }
    data.fail(fmt::format("pixel format {} is unknown", static_cast<std::uint32_t>(image.format)));
}

} // namespace acdream::dat
