#include "terrain_textures.hpp"

#include <algorithm>
#include <deque>

namespace acdream::render {
namespace {

constexpr int mask_shift = 8;
constexpr int turns_shift = 16;
constexpr int repeats_shift = 20;
constexpr float max_repeats = 4095;

/// OpenGL 3.3 promises no more in an array. Retail has some thirty.
constexpr std::size_t max_images = 256;

/// Image 0, not repeated.
constexpr std::uint32_t placeholder_layer = 1 << repeats_shift;

/// The alpha of a ground texture tells the shader whether it is water.
dat::Pixels marked(dat::Pixels pixels, bool is_water) {
    for (std::size_t alpha = 3; alpha < pixels.rgba.size(); alpha += 4) {
        pixels.rgba[alpha] = is_water ? 255 : 0;
    }
    return pixels;
}

} // namespace

TerrainTextures::TerrainTextures(const world::Region& region)
    : wrapping_{make_sampler(GL_REPEAT, GL_LINEAR_MIPMAP_LINEAR)},
      clamping_{make_sampler(GL_CLAMP_TO_EDGE, GL_LINEAR_MIPMAP_NEAREST)} {
    glActiveTexture(GL_TEXTURE0 + images_unit);
    upload_images(region);
    glBindSampler(images_unit, wrapping_.name());
    glActiveTexture(GL_TEXTURE0 + masks_unit);
    upload_masks(region);
    glBindSampler(masks_unit, clamping_.name());
    glActiveTexture(GL_TEXTURE0);
}

void TerrainTextures::upload_images(const world::Region& region) {
    std::deque<dat::Pixels> images{marked(world::placeholder_material().pixels, false)};
    std::vector<const dat::Pixels*> layers{&images.front()};
    std::map<std::pair<const world::Material*, bool>, std::size_t> shared;
    for (const auto& [type, look] : region.terrain_looks) {
        if (layers.size() == max_images) {
            break;
        }
        const bool is_water =
            type < dat::road_terrain_type && world::is_water(dat::make_terrain(type));
        const auto [entry, is_new] =
            shared.try_emplace({look.material.get(), is_water}, layers.size());
        if (is_new) {
            layers.push_back(&images.emplace_back(marked(look.material->pixels, is_water)));
        }
        const auto repeats =
            static_cast<std::uint32_t>(std::min(look.repeats_per_cell, max_repeats));
        layers_[type] = static_cast<std::uint32_t>(entry->second) | repeats << repeats_shift;
    }
    images_ = make_texture_array(layers);
}

void TerrainTextures::upload_masks(const world::Region& region) {
    const dat::Pixels spare = world::placeholder_material().pixels; // An array cannot be empty.
    std::vector<const dat::Pixels*> layers{&spare};
    for (const auto* masks : {&region.corner_masks, &region.side_masks, &region.road_masks}) {
        for (const world::BlendMask& mask : *masks) {
            const bool has_room = layers.size() < max_images;
            mask_numbers_[&mask] = has_room ? static_cast<std::uint32_t>(layers.size()) : 0;
            if (has_room) {
                layers.push_back(&mask.pixels);
            }
        }
    }
    masks_ = make_texture_array(layers);
}

std::uint32_t TerrainTextures::layer_of(std::uint32_t terrain_type) const {
    const auto found = layers_.find(terrain_type);
    return found != layers_.end() ? found->second : placeholder_layer;
}

std::uint32_t TerrainTextures::layer_of(const world::Overlay& overlay) const {
    return layer_of(overlay.type) | mask_numbers_.at(overlay.mask) << mask_shift |
           overlay.quarter_turns << turns_shift;
}

} // namespace acdream::render
