#include "acdream/visibility/region.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <cmath>

namespace acdream::visibility {
namespace {

/// The direction of a shorter edge is mostly rounding, so it clips nothing. Half a pixel at 4K.
constexpr float min_edge = 0.00025F;

/// A region with less area is a portal seen edge-on. A thousandth of a pixel at 4K.
constexpr float min_area = 5e-10F;

constexpr float min_depth_m = 1e-5F;

/// A convex polygon in the course of being clipped. Each cut adds at most one corner.
class Clipper {
public:
    explicit Clipper(std::span<const glm::vec3> corners) {
        for (const glm::vec3 corner : corners) {
            add(corner);
        }
    }

    [[nodiscard]] std::span<glm::vec3> corners() { return {storage_.data(), count_}; }

    /// Keeps what is in front of the plane, whose normal may have any length.
    void cut(const Plane& plane) {
        const auto is_behind = [&plane](glm::vec3 corner) {
            return plane.distance(corner) < 0;
        };
        if (std::none_of(corners().begin(), corners().end(), is_behind)) {
            return;
        }
        Clipper whole = *this;
        count_ = 0;
        glm::vec3 previous = whole.corners().back();
        for (const glm::vec3 corner : whole.corners()) {
            const float before = plane.distance(previous);
            const float after = plane.distance(corner);
            if ((before < 0) != (after < 0)) {
                add(previous + (corner - previous) * (before / (before - after)));
            }
            if (after >= 0) {
                add(corner);
            }
            previous = corner;
        }
    }

private:
    void add(glm::vec3 corner) {
        if (count_ < storage_.size()) {
            storage_[count_++] = corner;
        }
    }

    std::array<glm::vec3, 48> storage_{};
    std::size_t count_ = 0;
};

float cross(glm::vec2 a, glm::vec2 b) {
    return a.x * b.y - a.y * b.x;
}

Region region_of(const ScreenRect& rect) {
    return {{rect.low, {rect.high.x, rect.low.y}, rect.high, {rect.low.x, rect.high.y}}, 4, rect};
}

/// Cuts projected points (x, y, depth) down to those that land inside the region.
void cut_to(Clipper& polygon, const Region& region) {
    const auto& [low, high] = region.bounds;
    polygon.cut({{1, 0, -low.x}});
    polygon.cut({{-1, 0, high.x}});
    polygon.cut({{0, 1, -low.y}});
    polygon.cut({{0, -1, high.y}});
    polygon.cut({{0, 0, 1}, -min_depth_m});

    glm::vec2 previous = region.corners().back();
    for (const glm::vec2 corner : region.corners()) {
        const glm::vec2 edge = corner - previous;
        if (glm::length(edge) >= min_edge) {
            polygon.cut({{-edge.y, edge.x, cross(previous, edge)}});
        }
        previous = corner;
    }
}

std::optional<Region> onto_screen(std::span<const glm::vec3> projected, const ScreenRect& limits) {
    Region region;
    bool overflows = false;
    for (const glm::vec3 point : projected) {
        const glm::vec2 corner = glm::clamp(glm::vec2{point} / point.z, limits.low, limits.high);
        region.bounds.include(corner);
        overflows = region.corner_count == Region::max_corners;
        if (!overflows) {
            region.storage[region.corner_count++] = corner;
        }
    }
    if (overflows) {
        return region_of(region.bounds);
    }

    float twice_area = 0;
    for (std::size_t i = 2; i < region.corner_count; ++i) {
        twice_area +=
            cross(region.storage[i - 1] - region.storage[0], region.storage[i] - region.storage[0]);
    }
    if (!std::isfinite(twice_area) || std::abs(twice_area) < 2 * min_area) {
        return std::nullopt;
    }
    if (twice_area < 0) {
        const std::span corners{region.storage.data(), region.corner_count};
        std::reverse(corners.begin(), corners.end());
    }
    return region;
}

} // namespace

void ScreenRect::include(glm::vec2 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
}

void ScreenRect::include(const ScreenRect& other) {
    if (!other.is_empty()) {
        include(other.low);
        include(other.high);
    }
}

Region whole_screen() {
    return region_of({glm::vec2{-1}, glm::vec2{1}});
}

bool contains(const Region& region, glm::vec2 point) {
    constexpr float rounding = 1e-5F;
    if (glm::distance(point, glm::clamp(point, region.bounds.low, region.bounds.high)) > rounding) {
        return false;
    }
    glm::vec2 previous = region.corners().back();
    for (const glm::vec2 corner : region.corners()) {
        const float length = glm::distance(corner, previous);
        if (length >= min_edge && cross(corner - previous, point - previous) < -rounding * length) {
            return false;
        }
        previous = corner;
    }
    return true;
}

bool contains(const Region& outer, const Region& inner) {
    return std::all_of(inner.corners().begin(), inner.corners().end(),
                       [&outer](glm::vec2 corner) { return contains(outer, corner); });
}

Projection::Projection(const Viewpoint& view) : forward_{view.forward} {
    const float half_height = std::tan(view.fov_y_rad / 2);
    right_ = glm::cross(view.forward, view.up) / (half_height * view.aspect);
    up_ = view.up / half_height;
}

glm::vec3 Projection::project(glm::vec3 from_eye) const {
    return {glm::dot(from_eye, right_), glm::dot(from_eye, up_), glm::dot(from_eye, forward_)};
}

glm::vec3 Projection::ray(glm::vec2 on_screen) const {
    return forward_ + right_ * (on_screen.x / glm::dot(right_, right_)) +
           up_ * (on_screen.y / glm::dot(up_, up_));
}

bool Extent::reaches(const Plane& plane) const {
    const float behind = -plane.distance(centre) - glm::dot(glm::abs(plane.normal), half_size);
    return behind <= 0 || behind * behind <= radius * radius * glm::dot(plane.normal, plane.normal);
}

ScreenRect Projection::rect_round(const Extent& extent) const {
    const float radius = extent.radius + glm::length(extent.half_size);
    const glm::vec3 centre = project(extent.centre);
    if (centre.z <= radius) {
        return {glm::vec2{-INFINITY}, glm::vec2{INFINITY}};
    }
    const glm::vec2 half_size = radius * glm::vec2{glm::length(right_), glm::length(up_)};
    const glm::vec2 low = glm::vec2{centre} - half_size;
    const glm::vec2 high = glm::vec2{centre} + half_size;
    const float nearest = 1 / (centre.z - radius);
    const float farthest = 1 / (centre.z + radius);
    return {glm::min(low * nearest, low * farthest), glm::max(high * nearest, high * farthest)};
}

bool Projection::may_show(const Extent& extent, const ScreenRect& rect) const {
    return !rect.is_empty() && extent.reaches({right_ - forward_ * rect.low.x}) &&
           extent.reaches({forward_ * rect.high.x - right_}) &&
           extent.reaches({up_ - forward_ * rect.low.y}) &&
           extent.reaches({forward_ * rect.high.y - up_}) && extent.reaches({forward_});
}

std::optional<Region> seen_part(const Projection& projection, std::span<const glm::vec3> corners,
                                const Region& through, const std::optional<Plane>& beyond) {
    Clipper polygon{corners};
    if (beyond) {
        polygon.cut(*beyond);
    }
    for (glm::vec3& corner : polygon.corners()) {
        corner = projection.project(corner);
    }
    cut_to(polygon, through);
    return onto_screen(polygon.corners(), through.bounds);
}

} // namespace acdream::visibility
