// What a polygon looks like, with its texture decoded and ready to upload.
#pragma once

#include "acdream/dat/appearance.hpp"
#include "acdream/dat/library.hpp"
#include "acdream/dat/pixels.hpp"

#include <functional>
#include <memory>

namespace acdream::world {

enum class Blending {
    opaque,
    clipped, ///< Opaque, with holes where the texture's alpha is low.
    translucent,
    additive,
};

inline constexpr std::uint32_t thumbnail_side = 16;

/// A picture that stays in the DAT files, as it is stored, until the renderer asks for it.
struct PictureSource {
    struct Whole {
        dat::Pixels pixels;
        Bytes dxt1; ///< Its blocks as they are stored, if that is their format and all are opaque.
    };

    std::uint32_t width = 0;
    std::uint32_t height = 0;
    std::function<Whole()> read; ///< It never fails.
};

/// The source's picture if there is one, or else a copy of `pixels`.
dat::Pixels whole_picture(const dat::Pixels& pixels, const std::optional<PictureSource>& source);

struct Material : std::enable_shared_from_this<Material> {
    dat::Pixels pixels; ///< A flat colour is one pixel. Alpha is 255 where the surface ignores it.
    bool textured = false;
    bool uses_palette = false;
    Blending blending = Blending::opaque;
    float opacity = 1;
    float luminosity = 0; ///< Light of its own, from 0 to 1.
    float diffuse = 1;    ///< The share of the light on it that it gives back.
    DataId palette;       ///< Its own, before any recolouring. None unless it uses one.
    std::optional<PictureSource> source; ///< If it has one, `pixels` is only a thumbnail.
};

/// Reads a surface as part number `part` of an object with that appearance wears it.
/// Throws DecodeError if it, or anything that it names, is missing or damaged.
Material read_material(const dat::Library& library, DataId surface,
                       const dat::Appearance& appearance = {}, std::size_t part = 0);

/// Reads a texture that no surface names, such as the terrain's. Throws DecodeError.
Material read_texture(const dat::Library& library, DataId texture);

/// A loud chequer, for what could not be read.
Material placeholder_material();

} // namespace acdream::world
