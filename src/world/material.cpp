#include "acdream/world/material.hpp"

#include "recolouring.hpp"
#include "records.hpp"

#include <algorithm>
#include <array>

namespace acdream::world {
namespace {

/// The finest image that is whole. The very finest is often only in the optional high-res file.
std::pair<DataId, dat::Image> best_image(const dat::Library& library, DataId texture) {
    for (const DataId id : require<dat::Texture>(library, texture).images) {
        const auto read = [&] {
            return library.find<dat::Image>(id);
        };
        if (auto image = read_or(read, [] { return std::nullopt; })) {
            return {id, std::move(*image)};
        }
    }
    throw DecodeError{fmt::format("none of the images of texture {} is in the files", texture)};
}

/// A change whose palette is missing changes nothing.
std::vector<dat::Colour> changed_palette(const dat::Library& library,
                                         const dat::Appearance& changes) {
    constexpr std::size_t colours_per_unit = 8;
    constexpr std::size_t whole_palette = 2048;

    std::vector<dat::Colour> colours = require<dat::Palette>(library, changes.base_palette).colours;
    for (const dat::PaletteChange& change : changes.palettes) {
        const auto read = [&] {
            return require<dat::Palette>(library, change.palette);
        };
        const auto source = read_or(read, [] { return dat::Palette{}; }).colours;
        const std::size_t first = change.offset * colours_per_unit;
        const std::size_t count =
            change.length == 0 ? whole_palette : change.length * colours_per_unit;
        const std::size_t end = std::min({first + count, source.size(), colours.size()});
        for (std::size_t i = first; i < end; ++i) {
            colours[i] = source[i];
        }
    }
    return colours;
}

DataId worn_texture(DataId texture, const dat::Appearance& changes) {
    DataId worn = texture;
    for (const dat::TextureChange& change : changes.textures) {
        if (change.old_texture == texture) {
            worn = change.new_texture;
        }
    }
    return worn;
}

DataId own_palette(const dat::Surface& surface, const dat::Image& image) {
    if (!image.is_indexed()) {
        return {};
    }
    return image.palette ? image.palette : surface.palette;
}

bool has(const dat::Surface& surface, std::uint32_t flags) {
    return (surface.flags & flags) != 0;
}

Blending blending_of(const dat::Surface& surface) {
    constexpr float min_translucency = 0.0002F;
    if (has(surface, dat::Surface::additive)) {
        return Blending::additive;
    }
    if (has(surface, dat::Surface::translucent) || surface.translucency > min_translucency) {
        return Blending::translucent;
    }
    if (has(surface, dat::Surface::clip_map)) {
        return Blending::clipped;
    }
    return has(surface, dat::Surface::alpha | dat::Surface::inverse_alpha) ? Blending::translucent
                                                                           : Blending::opaque;
}

/// Makes each pixel's alpha say how much of it shows, so that one shader serves all surfaces.
void settle_alpha(const dat::Surface& surface, dat::Pixels& pixels) {
    const bool inverts =
        has(surface, dat::Surface::inverse_alpha) && !has(surface, dat::Surface::alpha);
    const bool counts =
        inverts || blending_of(surface) == Blending::translucent ||
        has(surface, dat::Surface::alpha | dat::Surface::clip_map | dat::Surface::translucent);
    for (std::size_t alpha = 3; alpha < pixels.rgba.size(); alpha += 4) {
        if (!counts) {
            pixels.rgba[alpha] = 255;
        } else if (inverts) {
            pixels.rgba[alpha] = 255 - pixels.rgba[alpha];
        }
    }
}

/// Gives holes the mean colour of the rest, or filtering would draw a dark line round each leaf.
void colour_holes(dat::Pixels& pixels) {
    std::array<std::uint64_t, 3> sums{};
    std::uint64_t weight = 0;
    for (std::size_t pixel = 0; pixel < pixels.rgba.size(); pixel += 4) {
        const std::uint64_t alpha = pixels.rgba[pixel + 3];
        weight += alpha;
        for (std::size_t channel = 0; channel < sums.size(); ++channel) {
            sums[channel] += alpha * pixels.rgba[pixel + channel];
        }
    }
    for (std::size_t pixel = 0; weight > 0 && pixel < pixels.rgba.size(); pixel += 4) {
        for (std::size_t channel = 0; pixels.rgba[pixel + 3] == 0 && channel < 3; ++channel) {
            pixels.rgba[pixel + channel] = static_cast<std::uint8_t>(sums[channel] / weight);
        }
    }
}

/// `dxt1`, if it is not null, gets the blocks of an image that a GPU can draw as it is stored.
Material material_of(const dat::Library& library, const dat::Surface& surface,
                     const dat::Appearance& changes, Bytes* dxt1 = nullptr) {
    Material material;
    material.textured = surface.is_textured();
    material.blending = blending_of(surface);
    material.opacity = std::clamp(1 - surface.translucency, 0.0F, 1.0F);
    material.luminosity = surface.luminosity;
    material.diffuse = surface.diffuse;
    if (!material.textured) {
        const dat::Colour colour = surface.colour;
        material.pixels = {1, 1, {colour.red, colour.green, colour.blue, 255}};
        return material;
    }

    auto [id, image] = best_image(library, worn_texture(surface.texture, changes));
    std::vector<dat::Colour> palette;
    material.uses_palette = image.is_indexed();
    material.palette = own_palette(surface, image);
    if (material.uses_palette) {
        palette = changes.palettes.empty()
                      ? require<dat::Palette>(library, material.palette).colours
                      : changed_palette(library, changes);
    }
    const bool clip_map = has(surface, dat::Surface::clip_map);
    material.pixels = dat::decode_pixels(id, image, {palette, clip_map});
    settle_alpha(surface, material.pixels);
    if (clip_map) {
        colour_holes(material.pixels);
    }
    if (dxt1 != nullptr && image.format == dat::PixelFormat::dxt1 &&
        material.blending == Blending::opaque) {
        *dxt1 = std::move(image.data);
    }
    return material;
}

} // namespace

dat::Pixels whole_picture(const dat::Pixels& pixels, const std::optional<PictureSource>& source) {
    return source ? source->read().pixels : pixels;
}

dat::Surface surface_showing(DataId texture) {
    return {dat::Surface::image | dat::Surface::alpha, texture};
}

Material read_thumbnail(const std::shared_ptr<const dat::Library>& library,
                        const dat::Surface& surface, const dat::Appearance& changes) {
    Material material = material_of(*library, surface, changes);
    // A click goes through a picture's holes, so a thumbnail must show where they are.
    const std::uint32_t max_side = (material.blending == Blending::opaque ? 1 : 4) * thumbnail_side;
    dat::Pixels& pixels = material.pixels;
    if (std::max(pixels.width, pixels.height) <= max_side) {
        return material;
    }
    const auto read = [library, surface, changes] {
        PictureSource::Whole whole;
        whole.pixels = read_or([&] { return material_of(*library, surface, changes, &whole.dxt1); },
                               placeholder_material)
                           .pixels;
        return whole;
    };
    material.source = {pixels.width, pixels.height, read};
    while (std::max(pixels.width, pixels.height) > max_side) {
        pixels = dat::halved(pixels);
    }
    return material;
}

dat::Appearance changes_to_part(const dat::Appearance& appearance, std::size_t part) {
    dat::Appearance changes{.base_palette = appearance.base_palette,
                            .palettes = appearance.palettes};
    for (const dat::TextureChange& change : appearance.textures) {
        if (change.part == part) {
            changes.textures.push_back({0, change.old_texture, change.new_texture});
        }
    }
    return changes;
}

DataId palette_of(const dat::Library& library, DataId surface, const dat::Appearance& changes) {
    const auto record = require<dat::Surface>(library, surface);
    if (!record.is_textured()) {
        return {};
    }
    return own_palette(record, best_image(library, worn_texture(record.texture, changes)).second);
}

Material read_worn_material(const dat::Library& library, const dat::Surface& surface,
                            const dat::Appearance& changes) {
    return material_of(library, surface, changes);
}

Material read_material(const dat::Library& library, DataId surface,
                       const dat::Appearance& appearance, std::size_t part) {
    dat::Appearance changes = changes_to_part(appearance, part);
    if (!changes.palettes.empty() &&
        palette_of(library, surface, changes) != changes.base_palette) {
        changes.palettes.clear();
    }
    return material_of(library, require<dat::Surface>(library, surface), changes);
}

Material read_texture(const dat::Library& library, DataId texture) {
    return material_of(library, surface_showing(texture), {});
}

Material placeholder_material() {
    Material material;
    material.textured = true;
    material.pixels = {
        2, 2, {255, 0, 255, 255, 40, 40, 40, 255, 40, 40, 40, 255, 255, 0, 255, 255}};
    return material;
}

} // namespace acdream::world
