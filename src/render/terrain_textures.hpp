// The region's ground textures and blend masks, as two texture arrays.
#pragma once

#include "gl_objects.hpp"

#include "acdream/world/terrain_blend.hpp"

namespace acdream::render {

// The texture units that terrain.frag reads.
inline constexpr int picture_unit = 0;
inline constexpr int images_unit = 1;
inline constexpr int masks_unit = 2;

class TerrainTextures {
public:
    /// Binds the arrays to their units, where they stay.
    explicit TerrainTextures(const world::Region& region);

    /// A layer as terrain.frag takes it. From the lowest bit up: 8 for its image, 8 for its mask,
    /// 4 for the mask's quarter turns, and 12 for how often the image repeats.
    [[nodiscard]] std::uint32_t layer_of(std::uint32_t terrain_type) const;
    [[nodiscard]] std::uint32_t layer_of(const world::Overlay& overlay) const;

private:
    void upload_images(const world::Region& region);
    void upload_masks(const world::Region& region);

    std::map<std::uint32_t, std::uint32_t> layers_; ///< By terrain type.
    std::map<const world::BlendMask*, std::uint32_t> mask_numbers_;
    Texture images_;
    Texture masks_;
    Sampler wrapping_;
    Sampler clamping_;
};

} // namespace acdream::render
