// A depth buffer of our own, to find what would be hidden before a software renderer spends time
// on it. It errs only on the side of "may show".
#pragma once

#include "acdream/render/renderer.hpp"

#include <glm/ext/vector_int2.hpp>

namespace acdream::render {

/// Pixels, counted from the bottom left. `high` is just outside it.
struct PixelRect {
    glm::ivec2 low{0};
    glm::ivec2 high{0};

    [[nodiscard]] bool is_empty() const { return low.x >= high.x || low.y >= high.y; }
    void include(const PixelRect& other);
};

/// A place on the screen in pixels. Its z is its nearness: one over its depth.
using ScreenPoint = glm::vec3;

using ScreenTriangle = std::array<ScreenPoint, 3>;

/// In square pixels. It is negative if the corners go clockwise.
inline float area_of(const ScreenTriangle& triangle) {
    const auto& [a, b, c] = triangle;
    return ((b.x - a.x) * (c.y - a.y) - (c.x - a.x) * (b.y - a.y)) / 2;
}

/// A DepthMap takes no other triangles.
inline bool faces_eye(const ScreenTriangle& triangle) {
    return area_of(triangle) > 0;
}

class DepthMap {
public:
    /// Empties it, and opens all of it.
    void begin_frame(Size size);

    /// Whether something no nearer than that may show between the two corners.
    [[nodiscard]] bool may_show(glm::vec2 low, glm::vec2 high, float nearness) const;

    /// Whether the triangle may show on any pixel.
    [[nodiscard]] bool may_show(const ScreenTriangle& triangle) const;

    /// The same, and it then hides what is behind it.
    bool draw(const ScreenTriangle& triangle);

    /// Roughly what share of a triangle is behind what has been drawn.
    [[nodiscard]] float hidden_share(const ScreenTriangle& triangle) const;

    /// The same, but what lies in its own plane counts too.
    [[nodiscard]] float covered_share(const ScreenTriangle& triangle) const;

    /// Notes the pixels where part of an opening shows, and returns whether there are any.
    bool open(const ScreenTriangle& triangle);

    /// Empties the pixels that have been noted, and closes all others.
    void begin_next_layer();

    /// Round the open pixels.
    [[nodiscard]] const PixelRect& bounds() const { return bounds_; }

    /// Round the open pixels that nothing has been drawn on.
    [[nodiscard]] PixelRect empty_bounds() const;

private:
    /// Returns whether it may show. If so, `use` is first given its Ramps, their rectangle, and the
    /// lowest row in which it may.
    bool find(const ScreenTriangle& triangle, const auto& use) const;
    [[nodiscard]] bool may_show(const PixelRect& rect, float nearness) const;
    [[nodiscard]] float share_behind(const ScreenTriangle& triangle, float margin) const;
    void fill(const PixelRect& rect, float nearness);
    [[nodiscard]] float* row_at(int row) { return &nearness_[row * width_]; }
    [[nodiscard]] const float* row_at(int row) const { return &nearness_[row * width_]; }

    std::size_t width_ = 0;
    std::vector<float> nearness_; ///< 0 is empty, and a closed pixel is infinitely near.
    PixelRect bounds_;
    PooledVector<PixelRect> opened_; ///< Each is one pixel high.
};

} // namespace acdream::render
