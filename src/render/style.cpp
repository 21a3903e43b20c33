#include "style.hpp"

#include <algorithm>

namespace acdream::render {
namespace {

// From EXT_texture_filter_anisotropic.
constexpr GLenum anisotropy_parameter = 0x84FE;
constexpr GLenum max_anisotropy_parameter = 0x84FF;

GLint integer_of(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

bool has_extension(std::string_view name) {
    for (GLint index = 0; index < integer_of(GL_NUM_EXTENSIONS); ++index) {
        if (reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, index)) == name) {
            return true;
        }
    }
    return false;
}

} // namespace

Style::Style(const Quality& quality)
    : samples{std::clamp(quality.samples, 0, integer_of(GL_MAX_SAMPLES))},
      blends_mipmaps{quality.blends_mipmaps}, has_effects{quality.has_effects},
      is_software{quality.is_software.value_or(Renderer::is_software())} {
    // Mesa 22's llvmpipe reads every texel under a pixel, so one sliver can take it minutes.
    if (!Renderer::is_software() && has_extension("GL_EXT_texture_filter_anisotropic")) {
        const auto limit = static_cast<float>(integer_of(max_anisotropy_parameter));
        anisotropy = std::max(1.0F, std::min(quality.anisotropy, limit));
    }
    // The culler knows only the centres of pixels, and takes all water to be opaque.
    culls = is_software && samples == 0 && !has_effects;
    shares_lamps = culls && Renderer::driver_name().starts_with("llvmpipe");
    keeps_dxt_compressed = !is_software && has_extension("GL_EXT_texture_compression_s3tc");
}

std::string Style::defines() const {
    return fmt::format("{}{}", has_effects ? "#define EFFECTS\n" : "",
                       shares_lamps ? "#define SHARES_LAMPS\n" : "");
}

Sampler Style::picture_sampler(GLint wrap, bool is_quick) const {
    const bool blends = blends_mipmaps && !is_quick;
    Sampler sampler =
        make_sampler(wrap, blends ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST);
    if (anisotropy > 1) {
        glSamplerParameterf(sampler.name(), anisotropy_parameter, anisotropy);
    }
    return sampler;
}

} // namespace acdream::render
