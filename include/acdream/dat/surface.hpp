// What polygons look like. A Surface names a Texture, which names an Image per level of detail.
#pragma once

#include "acdream/dat/common.hpp"

#include <cstddef>

namespace acdream::dat {

struct Surface {
    static constexpr RecordType type = portal_type("Surface", 0x08);
    static constexpr std::uint32_t solid_colour = 0x1;
    static constexpr std::uint32_t image = 0x2;
    static constexpr std::uint32_t clip_map = 0x4; ///< An image with holes in it.
    static constexpr std::uint32_t translucent = 0x10;
    static constexpr std::uint32_t alpha = 0x100;
    static constexpr std::uint32_t inverse_alpha = 0x200;
    static constexpr std::uint32_t additive = 0x10000;

    std::uint32_t flags = solid_colour;
    DataId texture;         ///< If textured.
    DataId palette;         ///< If textured; an indexed image's own palette comes first.
    Colour colour;          ///< If not.
    float translucency = 0; ///< 1 is invisible.
    float luminosity = 0;
    float diffuse = 1;

    [[nodiscard]] bool is_textured() const { return (flags & (image | clip_map)) != 0; }
};

struct Texture {
    static constexpr RecordType type = portal_type("SurfaceTexture", 0x05);
    static constexpr std::uint8_t two_dimensional = 2;

    std::uint32_t category = 0;
    std::uint8_t kind = two_dimensional;
    std::vector<DataId> images; ///< Finest first. The first is often only in the high-res file.
};

/// Direct3D's names give the channels from the highest bit down, so a8r8g8b8 is stored B, G, R, A.
enum class PixelFormat : std::uint32_t {
    r8g8b8 = 20,
    a8r8g8b8 = 21,
    r5g6b5 = 23,
    a4r4g4b4 = 26,
    a8 = 28,
    index8 = 41,
    index16 = 101,
    landscape_rgb = 243, ///< Stored R, G, B.
    landscape_alpha = 244,
    jpeg = 500,
    dxt1 = 0x31545844,
    dxt3 = 0x33545844,
    dxt5 = 0x35545844,
};

/// Pixels as they are stored. See pixels.hpp to decode them.
struct Image {
    static constexpr RecordType type{"RenderSurface", FileKind::portal, 0x06000000, 0x07FFFFFF};

    std::uint32_t category = 0;
    std::uint32_t width = 0; ///< Zero for a JPEG, which holds its own size.
    std::uint32_t height = 0;
    PixelFormat format = PixelFormat::a8r8g8b8;
    std::vector<std::byte> data;
    DataId palette; ///< If indexed.

    [[nodiscard]] bool is_indexed() const {
        return format == PixelFormat::index8 || format == PixelFormat::index16;
    }
};

struct Palette {
    static constexpr RecordType type = portal_type("Palette", 0x04);

    std::vector<Colour> colours;
};

/// Shades of one thing, such as a hair colour.
struct PaletteSet {
    static constexpr RecordType type = portal_type("PalSet", 0x0F);

    std::vector<DataId> palettes;
};

} // namespace acdream::dat
