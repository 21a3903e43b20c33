// What the renderer spends on a picture. The defaults give the plain one that benchmarks draw.
#pragma once

#include <optional>

namespace acdream::render {

struct Quality {
    float scale = 1;      ///< Of the world's picture, against the window's. At most 1.
    int samples = 0;      ///< For each pixel, to smooth edges. A driver may give fewer.
    float anisotropy = 1; ///< Keeps textures sharp at a slant, if the driver can.
    float brightness = 1; ///< It multiplies the ambient light.
    bool blends_mipmaps = true;

    /// Street lamps, clear water, and the shadows of any casters that a scene has.
    bool has_effects = false;

    /// Whether to take the shortcuts that suit a software renderer. Usually the driver's name says.
    std::optional<bool> is_software;

    bool operator==(const Quality&) const = default;
};

} // namespace acdream::render
