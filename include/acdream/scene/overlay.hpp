// Flat triangles that are drawn over the scene. The interface makes them, and knows no OpenGL.
#pragma once

#include "acdream/dat/pixels.hpp"

#include <memory>

namespace acdream::scene {

struct OverlayVertex {
    glm::vec2 position{0}; ///< In pixels from the top left.
    glm::vec2 uv{0};
    std::uint32_t rgba = 0; ///< Red is the lowest byte.
};

struct Overlay {
    std::shared_ptr<const dat::Pixels> atlas;
    std::vector<OverlayVertex> vertices; ///< Three to a triangle.
};

} // namespace acdream::scene
