// Flat triangles that are drawn over the scene. The interface makes them, and knows no OpenGL.
#pragma once

#include "acdream/dat/pixels.hpp"

#include <memory>

namespace acdream::scene {

struct Scene;

struct OverlayVertex {
    glm::vec2 position{0}; ///< In pixels from the top left.
    glm::vec2 uv{0};
    std::uint32_t rgba = 0; ///< Red is the lowest byte.
};

/// So many of the overlay's vertices, shown only within a rectangle of pixels.
struct OverlayRun {
    std::size_t vertex_count = 0;
    glm::vec2 top_left{0};
    glm::vec2 bottom_right{0};
    std::shared_ptr<const dat::Pixels> image; ///< In place of the atlas.

    /// If there is one, its instances fill the rectangle, and the run has no vertices.
    std::shared_ptr<const Scene> portrait;
};

struct Overlay {
    std::shared_ptr<const dat::Pixels> atlas;
    std::vector<OverlayVertex> vertices; ///< Three to a triangle.
    std::vector<OverlayRun> runs;
};

} // namespace acdream::scene
