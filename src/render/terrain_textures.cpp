#include "terrain_textures.hpp"

#include <algorithm>
#include <set>

namespace acdream::render {
namespace {

constexpr int mask_shift = 8;
constexpr int turns_shift = 16;
constexpr int repeats_shift = 20;
constexpr float max_repeats = 4095;

/// OpenGL 3.3 promises no more in an array. Retail has some thirty.
constexpr std::size_t max_images = 256;
constexpr std::uint32_t max_array_side = 512;

/// A software renderer keeps textures in the machine's own memory. Retail's ground would take
/// 46 MB of that, so an array that is larger than this gets five bits for each colour.
constexpr std::size_t max_full_colour_bytes = 16 << 20;

/// Image 0, not repeated.
constexpr std::uint32_t placeholder_layer = 1 << repeats_shift;

/// The alpha of a ground texture tells the shader whether it is water.
dat::Pixels marked(dat::Pixels pixels, bool is_water) {
    for (std::size_t alpha = 3; alpha < pixels.rgba.size(); alpha += 4) {
        pixels.rgba[alpha] = is_water ? 255 : 0;
    }
    return pixels;
}

/// Of a Material or a BlendMask.
std::uint32_t whole_width_of(const auto& picture) {
    return picture.source ? picture.source->width : picture.pixels.width;
}

bool is_water_type(std::uint32_t terrain_type) {
    return terrain_type < dat::road_terrain_type &&
           world::is_water(dat::make_terrain(terrain_type));
}

GroundArray array_for_images(const world::Region& region, bool is_software) {
    std::set<std::pair<const world::Material*, bool>> images;
    std::uint32_t side_px = 1;
    for (const auto& [type, look] : region.terrain_looks) {
        images.emplace(look.material.get(), is_water_type(type));
        side_px = std::clamp(whole_width_of(*look.material), side_px, max_array_side);
    }
    const std::size_t bytes = images.size() * side_px * side_px * bytes_per_pixel;
    const GLint format = is_software && bytes > max_full_colour_bytes ? GL_RGB5_A1 : GL_RGBA8;
    return {unit::terrain_images, format, side_px, 1 + images.size()};
}

GroundArray array_for_masks(const world::Region& region) {
    std::size_t count = 0;
    std::uint32_t side_px = 1;
    for (const auto* masks : {&region.corner_masks, &region.side_masks, &region.road_masks}) {
        count += masks->size();
        for (const world::BlendMask& mask : *masks) {
            side_px = std::clamp(whole_width_of(mask), side_px, max_array_side);
        }
    }
    return {unit::terrain_masks, GL_R8, side_px, 1 + count};
}

/// Where a point of the cell lies on a layer's mask, as in terrain.frag.
glm::vec2 on_mask_of(std::uint32_t layer, glm::vec2 uv) {
    const std::uint32_t turns = layer >> turns_shift;
    uv = (turns & 2) != 0 ? 1.0F - uv : uv;
    return (turns & 1) != 0 ? glm::vec2{1 - uv.y, uv.x} : uv;
}

/// So that rounding to five bits keeps the mean colour of any 2 by 2 pixels.
dat::Pixels dithered(dat::Pixels pixels) {
    constexpr std::array shifts{-3, 1, 3, -1};
    for (std::size_t pixel = 0; pixel < pixels.rgba.size() / bytes_per_pixel; ++pixel) {
        const int shift = shifts.at(pixel % 2 + 2 * (pixel / pixels.width % 2));
        for (std::uint8_t& level : std::span{pixels.rgba}.subspan(pixel * bytes_per_pixel, 3)) {
            level = static_cast<std::uint8_t>(std::clamp(level + shift, 0, 255));
        }
    }
    return pixels;
}

dat::Pixels stretched(dat::Pixels source, std::uint32_t side) {
    if (source.width == side && source.height == side) {
        return source;
    }
    dat::Pixels square{side, side};
    for (std::size_t pixel = 0; pixel < std::size_t{side} * side; ++pixel) {
        const std::size_t row = pixel / side * source.height / side;
        const std::size_t column = pixel % side * source.width / side;
        const auto rgba =
            std::span{source.rgba}.subspan((row * source.width + column) * bytes_per_pixel);
        square.rgba.insert(square.rgba.end(), rgba.begin(), rgba.begin() + bytes_per_pixel);
    }
    return square;
}

} // namespace

GroundArray::GroundArray(int unit, GLint format, std::uint32_t side_px, std::size_t capacity)
    : unit_{unit}, format_{format}, side_px_{side_px}, capacity_{std::min(capacity, max_images)} {
    glActiveTexture(GL_TEXTURE0 + unit_);
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture_.name());
    const auto side = static_cast<GLsizei>(side_px_);
    for (GLint level = 0; side >> level > 0; ++level) {
        glTexImage3D(GL_TEXTURE_2D_ARRAY, level, format_, side >> level, side >> level,
                     static_cast<GLsizei>(capacity_), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    }
    glActiveTexture(GL_TEXTURE0);
}

std::uint32_t GroundArray::add(dat::Pixels picture) {
    if (count_ == capacity_) {
        return 0;
    }
    dat::Pixels pixels = stretched(std::move(picture), side_px_);
    for (std::size_t red = 0; format_ == GL_R8 && red < pixels.rgba.size();
         red += bytes_per_pixel) {
        pixels.rgba[red] = pixels.rgba[red + 3];
    }
    glActiveTexture(GL_TEXTURE0 + unit_);
    for (GLint level = 0; side_px_ >> level > 0; ++level) {
        const auto side = static_cast<GLsizei>(pixels.width);
        const dat::Pixels stored = format_ == GL_RGB5_A1 ? dithered(pixels) : pixels;
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, static_cast<GLint>(count_), side, side, 1,
                        GL_RGBA, GL_UNSIGNED_BYTE, stored.rgba.data());
        pixels = dat::halved(pixels);
    }
    glActiveTexture(GL_TEXTURE0);
    return count_++;
}

TerrainTextures::TerrainTextures(const world::Region& region, bool is_software)
    : region_{region}, images_{array_for_images(region, is_software)},
      masks_{array_for_masks(region)},
      clamping_{make_sampler(GL_CLAMP_TO_EDGE, GL_LINEAR_MIPMAP_NEAREST)} {
    const dat::Pixels placeholder = world::placeholder_material().pixels;
    images_.add(marked(placeholder, false));
    masks_.add(placeholder);
    mask_sums_.emplace_back(placeholder);
    glBindSampler(unit::terrain_masks, clamping_.name());
}

std::uint32_t TerrainTextures::layer_of(std::uint32_t terrain_type) {
    const auto look = region_.terrain_looks.find(terrain_type);
    if (look == region_.terrain_looks.end()) {
        return placeholder_layer;
    }
    const world::Material* material = look->second.material.get();
    const bool is_water = is_water_type(terrain_type);
    const auto [image, is_new] = image_numbers_.try_emplace({material, is_water});
    if (is_new) {
        image->second =
            images_.add(marked(world::whole_picture(material->pixels, material->source), is_water));
    }
    const float repeats = std::min(look->second.repeats_per_cell, max_repeats);
    return image->second | static_cast<std::uint32_t>(repeats) << repeats_shift;
}

std::uint32_t TerrainTextures::layer_of(const world::Overlay& overlay) {
    const auto [number, is_new] = mask_numbers_.try_emplace(overlay.mask);
    if (is_new) {
        number->second =
            masks_.add(world::whole_picture(overlay.mask->pixels, overlay.mask->source));
        // From its thumbnail, in which only a speck can be lost.
        mask_sums_.emplace_back(overlay.mask->pixels);
    }
    return layer_of(overlay.type) | number->second << mask_shift |
           overlay.quarter_turns << turns_shift;
}

GroundLayers TerrainTextures::layers_of(const world::CellBlend& blend) {
    GroundLayers layers{layer_of(blend.base_type)};
    std::size_t count = 1;
    for (const auto* overlays : {&blend.grounds, &blend.roads}) {
        for (const world::Overlay& overlay : *overlays) {
            layers.at(count++) = layer_of(overlay);
        }
    }
    return layers;
}

GroundLayers TerrainTextures::shown_between(const GroundLayers& layers, glm::vec2 low,
                                            glm::vec2 high) const {
    GroundLayers shown{layers.front()};
    std::size_t count = 1;
    for (std::size_t index = 1; index < layers.size() && layers[index] != 0; ++index) {
        const std::uint32_t layer = layers[index];
        const glm::vec2 one = on_mask_of(layer, low);
        const glm::vec2 other = on_mask_of(layer, high);
        const Cover cover = mask_sums_[(layer >> mask_shift) % max_images].cover_between(
            glm::min(one, other), glm::max(one, other));
        if (cover == Cover::all) {
            shown = {layer};
            count = 1;
        } else if (cover == Cover::some) {
            shown[count++] = layer;
        }
    }
    return shown;
}

} // namespace acdream::render
