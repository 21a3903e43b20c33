// The depths of what is round the eye, as the sun sees it.
#pragma once

#include "gl_objects.hpp"

namespace acdream::render {

/// From a place that is measured from the eye to the map, from -1 to 1 on each axis.
glm::mat4 sun_projection(const scene::Scene& scene);

class ShadowMap {
public:
    /// Binds it to its texture unit, where it stays.
    ShadowMap();

    /// Clears it, and has what follows drawn into it.
    void begin() const;

private:
    Texture depths_;
    GlObject<GlKind::framebuffer> frame_;
};

} // namespace acdream::render
