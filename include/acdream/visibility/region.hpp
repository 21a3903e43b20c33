// Parts of the screen, and how things in the world map onto it. The screen runs from -1 to 1,
// with x to the right and y up.
#pragma once

#include "acdream/core/geometry.hpp"
#include "acdream/core/ids.hpp"

#include <array>

namespace acdream::visibility {

/// It starts empty, and grows to hold what it is given.
struct ScreenRect {
    glm::vec2 low{1};
    glm::vec2 high{-1};

    void include(glm::vec2 point);
    void include(const ScreenRect& other);
    [[nodiscard]] bool is_empty() const { return low.x > high.x; }
    [[nodiscard]] bool overlaps(const ScreenRect& other) const {
        // All four tests are made, because a branch after each would mostly be guessed wrong.
        return std::max({low.x - other.high.x, low.y - other.high.y, other.low.x - high.x,
                         other.low.y - high.y}) <= 0;
    }
};

/// A convex polygon on the screen, anticlockwise.
struct Region {
    /// One that would have more becomes its bounding rectangle, which only shows more.
    static constexpr std::size_t max_corners = 20;
    static constexpr auto most_corners = max_corners; ///< Its name in release 0.1.

    std::array<glm::vec2, max_corners> storage{};
    std::size_t corner_count = 0;
    ScreenRect bounds;

    [[nodiscard]] std::span<const glm::vec2> corners() const {
        return {storage.data(), corner_count};
    }
};

Region whole_screen();

/// Whether the region holds the point, or all of the other region.
bool contains(const Region& region, glm::vec2 point);
bool contains(const Region& outer, const Region& inner);

/// Where the picture is taken from. Points are measured from the landblock of `cell`.
struct Viewpoint {
    CellId cell;
    glm::vec3 eye{0};
    glm::vec3 in_cell{0}; ///< Decides the side of each portal. It is `eye` unless the arm is off.
    glm::vec3 forward = local_forward;
    glm::vec3 up = world_up;
    float fov_y_rad = 1;
    float aspect = 1;
    bool inverts_side_test = false; ///< A deliberate fault, to show that the soak would notice one.
};

/// A sphere or a box round something, measured from the eye.
struct Extent {
    Extent(const Sphere& sphere) : centre{sphere.centre}, radius{sphere.radius} {}
    Extent(glm::vec3 low, glm::vec3 high)
        : centre{(low + high) / 2.0F}, half_size{(high - low) / 2.0F} {}

    /// Whether any of it is in front of the plane, whose normal may have any length.
    [[nodiscard]] bool reaches(const Plane& plane) const;

    glm::vec3 centre{0};
    glm::vec3 half_size{0};
    float radius = 0;
};

/// The view's axes, scaled so that `x / depth` and `y / depth` are screen coordinates.
class Projection {
public:
    explicit Projection(const Viewpoint& view);

    /// x, y and depth of a point that is measured from the eye.
    [[nodiscard]] glm::vec3 project(glm::vec3 from_eye) const;

    /// The direction that is seen at a point of the screen, at a depth of 1.
    [[nodiscard]] glm::vec3 ray(glm::vec2 on_screen) const;

    /// Whether it may show inside the rectangle.
    [[nodiscard]] bool may_show(const Extent& extent, const ScreenRect& rect) const;

    /// A rectangle that holds all of it, and somewhat more.
    [[nodiscard]] ScreenRect rect_round(const Extent& extent) const;

private:
    glm::vec3 right_;
    glm::vec3 up_;
    glm::vec3 forward_;
};

/// The part of a convex polygon, measured from the eye, that is seen inside a region and lies in
/// front of `beyond`. There is no near plane: a portal at the tip of the nose still counts.
std::optional<Region> seen_part(const Projection& projection, std::span<const glm::vec3> corners,
                                const Region& through, const std::optional<Plane>& beyond = {});

} // namespace acdream::visibility
