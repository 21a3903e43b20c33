// The region's ground textures and blend masks, as two texture arrays.
#pragma once

#include "gl_objects.hpp"
#include "mask_sums.hpp"
#include "units.hpp"

#include "acdream/world/terrain_blend.hpp"

namespace acdream::render {

/// An array of square pictures, which stays bound to its texture unit.
class GroundArray {
public:
    /// GL_R8 keeps the pictures' alpha alone.
    GroundArray(int unit, GLint format, std::uint32_t side_px, std::size_t capacity);

    /// Returns the picture's layer, or 0 if there is no room.
    std::uint32_t add(dat::Pixels picture);

private:
    int unit_;
    GLint format_;
    std::uint32_t side_px_;
    std::size_t capacity_;
    std::uint32_t count_ = 0;
    Texture texture_;
};

/// A cell's base, and up to three grounds and two roads over it. Any that are left over are 0.
/// From the lowest bit up, each has 8 for its image, 8 for its mask, 4 for the mask's quarter
/// turns, and 12 for how often the image repeats.
using GroundLayers = std::array<std::uint32_t, 6>;

class TerrainTextures {
public:
    /// The region must outlive this.
    TerrainTextures(const world::Region& region, bool is_software);

    /// Reads the pictures that have not been used before.
    GroundLayers layers_of(const world::CellBlend& blend);

    /// Those that show between two corners, which are measured east and south across the cell.
    [[nodiscard]] GroundLayers shown_between(const GroundLayers& layers, glm::vec2 low,
                                             glm::vec2 high) const;

private:
    std::uint32_t layer_of(std::uint32_t terrain_type);
    std::uint32_t layer_of(const world::Overlay& overlay);

    /// A material, and whether it is water.
    using Image = std::pair<const world::Material*, bool>;

    const world::Region& region_;
    GroundArray images_;
    GroundArray masks_;
    std::map<Image, std::uint32_t> image_numbers_;
    std::map<const world::BlendMask*, std::uint32_t> mask_numbers_;
    std::vector<MaskSums> mask_sums_; ///< By their numbers.
    Sampler clamping_;
};

} // namespace acdream::render
