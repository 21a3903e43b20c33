#include "acdream/world/material.hpp"

#include "records.hpp"

#include <algorithm>

namespace acdream::world {
namespace {

/// The finest image that is there. The very finest is often only in the optional high-res file.
std::pair<DataId, dat::Image> best_image(const dat::Library& library, DataId texture) {
    for (const DataId id : require<dat::Texture>(library, texture).images) {
        if (auto image = library.find<dat::Image>(id)) {
            return {id, std::move(*image)};
        }
    }
    throw DecodeError{fmt::format("none of the images of texture {} is in the files", texture)};
}

std::vector<dat::Colour> read_palette(const dat::Library& library, DataId id,
                                      const dat::Appearance& appearance) {
    constexpr std::size_t colours_per_unit = 8;
    constexpr std::size_t whole_palette = 2048;

    std::vector<dat::Colour> colours = require<dat::Palette>(library, id).colours;
    // Recolouring parts that have another palette would garble costumes.
    if (id != appearance.base_palette) {
        return colours;
    }
    for (const dat::PaletteChange& change : appearance.palettes) {
        const auto source = require<dat::Palette>(library, change.palette).colours;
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

DataId worn_texture(DataId texture, const dat::Appearance& appearance, std::size_t part) {
    DataId worn = texture;
    for (const dat::TextureChange& change : appearance.textures) {
        if (change.part == part && change.old_texture == texture) {
            worn = change.new_texture;
        }
    }
    return worn;
}

Blending blending_of(const dat::Surface& surface) {
    constexpr float least_translucency = 0.0002F;
    if ((surface.flags & dat::Surface::additive) != 0) {
        return Blending::additive;
    }
    if ((surface.flags & (dat::Surface::translucent | dat::Surface::alpha)) != 0 ||
        surface.translucency > least_translucency) {
        return Blending::translucent;
    }
    return (surface.flags & dat::Surface::clip_map) != 0 ? Blending::clipped : Blending::opaque;
}

Material material_of(const dat::Library& library, const dat::Surface& surface,
                     const dat::Appearance& appearance, std::size_t part) {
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

    const auto [id, image] = best_image(library, worn_texture(surface.texture, appearance, part));
    std::vector<dat::Colour> palette;
    material.uses_palette = image.is_indexed();
    if (material.uses_palette) {
        palette =
            read_palette(library, image.palette ? image.palette : surface.palette, appearance);
    }
    const bool clip_map = (surface.flags & dat::Surface::clip_map) != 0;
    material.pixels = dat::decode_pixels(id, image, {palette, clip_map});
    return material;
}

} // namespace

Material read_material(const dat::Library& library, DataId surface,
                       const dat::Appearance& appearance, std::size_t part) {
    return material_of(library, require<dat::Surface>(library, surface), appearance, part);
}

Material read_texture(const dat::Library& library, DataId texture) {
    return material_of(library, {.flags = dat::Surface::image, .texture = texture}, {}, 0);
}

Material placeholder_material() {
    Material material;
    material.textured = true;
    material.pixels = {
        2, 2, {255, 0, 255, 255, 40, 40, 40, 255, 40, 40, 40, 255, 255, 0, 255, 255}};
    return material;
}

} // namespace acdream::world
