#include "terrain_textures.hpp"

#include <algorithm>

namespace acdream::render {
namespace {

constexpr int mask_shift = 8;
constexpr int turns_shift = 16;
constexpr int repeats_shift = 20;
constexpr float max_repeats = 4095;

/// OpenGL 3.3 promises no more in an array. Retail has some thirty.
constexpr std::size_t max_images = 256;
constexpr std::uint32_t max_array_side = 512;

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

std::uint32_t widest_image_of(const world::Region& region) {
    std::uint32_t widest_px = 0;
    for (const auto& [type, look] : region.terrain_looks) {
        widest_px = std::max(widest_px, whole_width_of(*look.material));
    }
    return widest_px;
}

std::uint32_t widest_mask_of(const world::Region& region) {
    std::uint32_t widest_px = 0;
    for (const auto* masks : {&region.corner_masks, &region.side_masks, &region.road_masks}) {
        for (const world::BlendMask& mask : *masks) {
            widest_px = std::max(widest_px, whole_width_of(mask));
        }
    }
    return widest_px;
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

GrowingArray::GrowingArray(int unit, GLenum format, std::uint32_t widest_px)
    : unit_{unit}, format_{format}, side_px_{std::clamp(widest_px, 1U, max_array_side)} {}

void GrowingArray::make_room() {
    constexpr std::size_t layers_at_a_time = 12;
    capacity_ = std::min(capacity_ + std::max(layers_at_a_time, capacity_ / 2), max_images);
    texture_ = {};
    glBindTexture(GL_TEXTURE_2D_ARRAY, texture_.name());
    const auto side = static_cast<GLsizei>(side_px_);
    for (GLint level = 0; side >> level > 0; ++level) {
        glTexImage3D(GL_TEXTURE_2D_ARRAY, level, format_ == GL_RED ? GL_R8 : GL_RGBA8,
                     side >> level, side >> level, static_cast<GLsizei>(capacity_), 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, nullptr);
    }
    for (std::size_t layer = 0; layer < readers_.size(); ++layer) {
        fill(layer);
    }
}

void GrowingArray::fill(std::size_t layer) const {
    dat::Pixels pixels = stretched(readers_[layer](), side_px_);
    for (std::size_t red = 0; format_ == GL_RED && red < pixels.rgba.size();
         red += bytes_per_pixel) {
        pixels.rgba[red] = pixels.rgba[red + 3];
    }
    for (GLint level = 0; side_px_ >> level > 0; ++level) {
        const auto side = static_cast<GLsizei>(pixels.width);
        glTexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, static_cast<GLint>(layer), side, side, 1,
                        GL_RGBA, GL_UNSIGNED_BYTE, pixels.rgba.data());
        pixels = dat::halved(pixels);
    }
}

std::uint32_t GrowingArray::add(std::function<dat::Pixels()> read) {
    if (readers_.size() == max_images) {
        return 0;
    }
    glActiveTexture(GL_TEXTURE0 + unit_);
    if (readers_.size() == capacity_) {
        make_room();
    }
    readers_.push_back(std::move(read));
    fill(readers_.size() - 1);
    glActiveTexture(GL_TEXTURE0);
    return static_cast<std::uint32_t>(readers_.size() - 1);
}

TerrainTextures::TerrainTextures(const world::Region& region)
    : region_{region}, images_{unit::terrain_images, GL_RGBA, widest_image_of(region)},
      masks_{unit::terrain_masks, GL_RED, widest_mask_of(region)},
      clamping_{make_sampler(GL_CLAMP_TO_EDGE, GL_LINEAR_MIPMAP_NEAREST)} {
    images_.add([] { return marked(world::placeholder_material().pixels, false); });
    masks_.add([] { return world::placeholder_material().pixels; });
    glBindSampler(unit::terrain_masks, clamping_.name());
}

std::uint32_t TerrainTextures::layer_of(std::uint32_t terrain_type) {
    const auto look = region_.terrain_looks.find(terrain_type);
    if (look == region_.terrain_looks.end()) {
        return placeholder_layer;
    }
    const world::Material* material = look->second.material.get();
    const bool is_water =
        terrain_type < dat::road_terrain_type && world::is_water(dat::make_terrain(terrain_type));
    const auto [image, is_new] = image_numbers_.try_emplace({material, is_water});
    if (is_new) {
        image->second = images_.add([material, is_water] {
            return marked(world::whole_picture(material->pixels, material->source), is_water);
        });
    }
    const float repeats = std::min(look->second.repeats_per_cell, max_repeats);
    return image->second | static_cast<std::uint32_t>(repeats) << repeats_shift;
}

std::uint32_t TerrainTextures::layer_of(const world::Overlay& overlay) {
    const auto [number, is_new] = mask_numbers_.try_emplace(overlay.mask);
    if (is_new) {
        number->second = masks_.add(
            [mask = overlay.mask] { return world::whole_picture(mask->pixels, mask->source); });
    }
    return layer_of(overlay.type) | number->second << mask_shift |
           overlay.quarter_turns << turns_shift;
}

} // namespace acdream::render
