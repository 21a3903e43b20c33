#include "terrain_textures.hpp"

#include <deque>

namespace acdream::render {
namespace {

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
        const bool is_water =
            type < dat::road_terrain_type && world::is_water(dat::make_terrain(type));
        const auto [entry, is_new] =
            shared.try_emplace({look.material.get(), is_water}, layers.size());
        if (is_new) {
            layers.push_back(&images.emplace_back(marked(look.material->pixels, is_water)));
        }
        looks_[type] = {static_cast<float>(entry->second), look.repeats_per_cell};
    }
    images_ = make_texture_array(layers);
}

void TerrainTextures::upload_masks(const world::Region& region) {
    const dat::Pixels spare = world::placeholder_material().pixels; // An array cannot be empty.
    std::vector<const dat::Pixels*> layers{&spare};
    for (const auto* masks : {&region.corner_masks, &region.side_masks, &region.road_masks}) {
        for (const world::BlendMask& mask : *masks) {
            mask_layers_[&mask] = layers.size();
            layers.push_back(&mask.pixels);
        }
    }
    masks_ = make_texture_array(layers);
}

TerrainTextures::Look TerrainTextures::look_of(std::uint32_t terrain_type) const {
    const auto found = looks_.find(terrain_type);
    return found != looks_.end() ? found->second : Look{};
}

float TerrainTextures::mask_code(const world::Overlay& overlay) const {
    return static_cast<float>(4 * mask_layers_.at(overlay.mask) + overlay.quarter_turns);
}

} // namespace acdream::render
