// The region's ground textures and blend masks, as two texture arrays.
#pragma once

#include "gl_objects.hpp"
#include "units.hpp"

#include "acdream/world/terrain_blend.hpp"

#include <functional>

namespace acdream::render {

/// An array of square pictures that grows as they are first used. Retail has 33 of a megabyte each,
/// and one place needs only a few. It stays bound to its texture unit.
class GrowingArray {
public:
    /// `format` is GL_RGBA, or GL_RED for the pictures' alpha alone.
    GrowingArray(int unit, GLenum format, std::uint32_t widest_px);

    /// Returns the picture's layer, or 0 if there is no room. It is read again when the array
    /// grows.
    std::uint32_t add(std::function<dat::Pixels()> read);

private:
    void make_room();
    void fill(std::size_t layer) const;

    int unit_;
    GLenum format_;
    std::uint32_t side_px_;
    std::size_t capacity_ = 0;
    Texture texture_;
    std::vector<std::function<dat::Pixels()>> readers_;
};

class TerrainTextures {
public:
    /// The region must outlive this.
    explicit TerrainTextures(const world::Region& region);

    /// A layer as terrain.frag takes it. From the lowest bit up: 8 for its image, 8 for its mask,
    /// 4 for the mask's quarter turns, and 12 for how often the image repeats.
    std::uint32_t layer_of(std::uint32_t terrain_type);
    std::uint32_t layer_of(const world::Overlay& overlay);

private:
    const world::Region& region_;
    GrowingArray images_;
    GrowingArray masks_;
    std::map<std::pair<const world::Material*, bool>, std::uint32_t>
        image_numbers_; ///< And if wet.
    std::map<const world::BlendMask*, std::uint32_t> mask_numbers_;
    Sampler clamping_;
};

} // namespace acdream::render
