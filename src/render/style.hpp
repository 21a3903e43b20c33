// A Quality as the passes take it, once it has been cut down to what the driver can do.
#pragma once

#include "gl_objects.hpp"

namespace acdream::render {

struct Style {
    /// There must be a context.
    explicit Style(const Quality& quality = {});

    /// GLSL that picks the shaders' variants.
    [[nodiscard]] std::string defines() const;

    /// A quick one reads one mipmap, and does not blend two.
    [[nodiscard]] Sampler picture_sampler(GLint wrap, bool is_quick = false) const;

    bool operator==(const Style&) const = default;

    int samples = 0;
    float anisotropy = 1;
    bool blends_mipmaps = true;
    bool has_effects = false;
    bool is_software = false;
    bool culls = false;                ///< See culler.hpp.
    bool shares_lamps = false;         ///< See mesh.frag.
    bool keeps_dxt_compressed = false; ///< A software renderer would unpack it for every pixel.
};

} // namespace acdream::render
