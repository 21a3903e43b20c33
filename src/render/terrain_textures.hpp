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
    /// A terrain type's place in the array. Layer 0 is the placeholder.
    struct Look {
        float layer = 0;
        float repeats = 1;
    };

    /// Binds the arrays to their units, where they stay.
    explicit TerrainTextures(const world::Region& region);

    [[nodiscard]] Look look_of(std::uint32_t terrain_type) const;

    /// An overlay's mask, in the form that terrain.frag takes.
    [[nodiscard]] float mask_code(const world::Overlay& overlay) const;

private:
    void upload_images(const world::Region& region);
    void upload_masks(const world::Region& region);

    std::map<std::uint32_t, Look> looks_;
    std::map<const world::BlendMask*, std::size_t> mask_layers_;
    Texture images_;
    Texture masks_;
    Sampler wrapping_;
    Sampler clamping_;
};

} // namespace acdream::render
