#include "depth_map.hpp"

#include <glm/common.hpp>

#include <algorithm>
#include <bit>

namespace acdream::render {
namespace {

/// Drivers round corners to 1/256 of a pixel. So a triangle may show on any pixel whose centre is
/// within this of it, and hides only those that are this far inside it.
constexpr float edge_margin_px = 0.01F;

/// Openings are drawn a quarter of a pixel too large.
constexpr float opening_margin_px = 0.5F;

/// What is within a thousandth of its depth of the surface in front may be drawn over it.
constexpr float depth_margin = 1.001F;

/// Pixels are taken so many at a time, in loops that the compiler turns into single instructions.
constexpr int lane_count = 4;

/// The first pixel whose centre is past `place`, within the limits. A NaN gives `low`.
int pixel_from(float place, int low, int high) {
    return static_cast<int>(
        std::min(std::max(static_cast<float>(low), place + 0.5F), static_cast<float>(high)));
}

/// The pixels whose centres are between two corners, or within the margin of that.
PixelRect rect_between(glm::vec2 low, glm::vec2 high, float margin_px, const PixelRect& bounds) {
    return {{pixel_from(low.x - margin_px, bounds.low.x, bounds.high.x),
             pixel_from(low.y - margin_px, bounds.low.y, bounds.high.y)},
            {pixel_from(high.x + margin_px, bounds.low.x, bounds.high.x),
             pixel_from(high.y + margin_px, bounds.low.y, bounds.high.y)}};
}

PixelRect rect_round(const ScreenTriangle& triangle, float margin_px, const PixelRect& bounds) {
    const auto& [a, b, c] = triangle;
    return rect_between({std::min(std::min(a.x, b.x), c.x), std::min(std::min(a.y, b.y), c.y)},
                        {std::max(std::max(a.x, b.x), c.x), std::max(std::max(a.y, b.y), c.y)},
                        margin_px, bounds);
}

float nearest_of(const ScreenTriangle& triangle) {
    return std::max(std::max(triangle[0].z, triangle[1].z), triangle[2].z);
}

/// Something that changes evenly over the screen. Pixels are counted from a rectangle's first.
struct Ramp {
    float first = 0;
    glm::vec2 rise{0};

    [[nodiscard]] float at(float column, float row) const {
        return (first + rise.y * row) + rise.x * column;
    }
};

/// A triangle, as how far inside each of its edges a pixel is, and how near it is there.
struct Ramps {
    Ramps(const ScreenTriangle& triangle, const PixelRect& rect) {
        // Corners can lie far off the screen, where floats would be too coarse.
        const glm::dvec3 origin{glm::dvec2{rect.low} + 0.5, 0};
        const std::array corners{glm::dvec3{triangle[0]} - origin, glm::dvec3{triangle[1]} - origin,
                                 glm::dvec3{triangle[2]} - origin};
        glm::dvec3 weighted{0};
        double area = 0;
        for (std::size_t edge = 0; edge < corners.size(); ++edge) {
            const glm::dvec3& from = corners[(edge + 1) % 3];
            const glm::dvec3& to = corners[(edge + 2) % 3];
            const glm::dvec3 line{from.y - to.y, to.x - from.x, from.x * to.y - from.y * to.x};
            const glm::vec3 in_px = line * (1 / (std::abs(line.x) + std::abs(line.y)));
            edges[edge] = {in_px.z, in_px};
            weighted += line * corners[edge].z;
            area += line.z;
        }
        const glm::vec3 plane = weighted * (1 / area);
        nearness = {plane.z, plane};
    }

    [[nodiscard]] float inside_px(float column, float row) const {
        return std::min(std::min(edges[0].at(column, row), edges[1].at(column, row)),
                        edges[2].at(column, row));
    }

    std::array<Ramp, 3> edges;
    Ramp nearness;
};

/// Where a triangle's rows start and end.
class Outline {
public:
    /// A negative margin gives the pixels that are at least so far inside it.
    Outline(const Ramps& ramps, int width, float margin_px) : width_{width} {
        constexpr float min_rise = 1e-12F; // A level edge counts as one that slopes a little.
        for (std::size_t index = 0; index < ramps.edges.size(); ++index) {
            const Ramp& edge = ramps.edges[index];
            const bool is_left = edge.rise.x >= 0;
            const float run = -1 / (is_left ? edge.rise.x + min_rise : edge.rise.x - min_rise);
            // Half a pixel on, since `pixel_from` counts from a pixel's corner.
            const glm::vec2 crossing{(edge.first + margin_px) * run + 0.5F, edge.rise.y * run};
            lefts_[index] = is_left ? crossing : glm::vec2{-INFINITY, 0};
            rights_[index] = is_left ? glm::vec2{INFINITY, 0} : crossing;
        }
    }

    /// The first column, and the one past the last.
    [[nodiscard]] std::pair<int, int> columns(float row) const {
        const auto at = [row](glm::vec2 crossing) {
            return crossing.x + crossing.y * row;
        };
        const float left = std::max(std::max(at(lefts_[0]), at(lefts_[1])), at(lefts_[2]));
        const float right = std::min(std::min(at(rights_[0]), at(rights_[1])), at(rights_[2]));
        return {pixel_from(left, 0, width_), pixel_from(right, 0, width_)};
    }

private:
    int width_;
    std::array<glm::vec2, 3> lefts_{}; ///< The column in the first row, and its step for each row.
    std::array<glm::vec2, 3> rights_{};
};

/// Whether the triangle may show in those columns. It can look a little past their end.
bool shows_in(const float* row, std::pair<int, int> columns, const Ramp& nearness, float y) {
    const auto [first, end] = columns;
    std::array<int, lane_count> shown{};
    for (int column = first; column < end; column += lane_count) {
#pragma GCC unroll 1
        for (int lane = 0; lane < lane_count; ++lane) {
            const float own = nearness.at(static_cast<float>(column + lane), y) * depth_margin;
            shown[lane] |=
                static_cast<int>(column + lane < end) & static_cast<int>(own >= row[column + lane]);
        }
    }
    return (shown[0] | shown[1] | shown[2] | shown[3]) != 0;
}

void cover(float* row, std::pair<int, int> columns, const Ramp nearness, float y) {
    const auto [first, end] = columns;
    for (int column = first; column < end; column += lane_count) {
#pragma GCC unroll 1
        for (int lane = 0; lane < lane_count; ++lane) {
            const float own = nearness.at(static_cast<float>(column + lane), y);
            const int mask = column + lane < end ? -1 : 0;
            const float other = row[column + lane];
            const auto masked = std::bit_cast<float>(std::bit_cast<int>(own) & mask);
            row[column + lane] = masked > other ? masked : other;
        }
    }
}

/// It can run a little past the end.
bool has_farther(const float* row, int count, float nearness) {
    std::array<int, lane_count> found{};
    for (int column = 0; column < count; column += lane_count) {
#pragma GCC unroll 1
        for (int lane = 0; lane < lane_count; ++lane) {
            found[lane] |= static_cast<int>(row[column + lane] <= nearness);
        }
    }
    return (found[0] | found[1] | found[2] | found[3]) != 0;
}

} // namespace

void PixelRect::include(const PixelRect& other) {
    *this = is_empty() ? other : PixelRect{glm::min(low, other.low), glm::max(high, other.high)};
}

void DepthMap::fill(const PixelRect& rect, float nearness) {
    for (int row = rect.low.y; row < rect.high.y; ++row) {
        std::fill(row_at(row) + rect.low.x, row_at(row) + rect.high.x, nearness);
    }
}

void DepthMap::begin_frame(Size size) {
    width_ = size.width + lane_count;
    nearness_.assign(width_ * size.height, 0);
    bounds_ = {{0, 0}, {size.width, size.height}};
    fill({{size.width, 0}, {size.width + lane_count, size.height}}, INFINITY);
    opened_.clear();
}

bool DepthMap::may_show(const PixelRect& rect, float nearness) const {
    for (int row = rect.low.y; row < rect.high.y; ++row) {
        if (has_farther(row_at(row) + rect.low.x, rect.high.x - rect.low.x,
                        nearness * depth_margin)) {
            return true;
        }
    }
    return false;
}

bool DepthMap::may_show(glm::vec2 low, glm::vec2 high, float nearness) const {
    return may_show(rect_between(low, high, edge_margin_px, bounds_), nearness);
}

bool DepthMap::find(const ScreenTriangle& triangle, const auto& use) const {
    PixelRect rect = rect_round(triangle, edge_margin_px, bounds_);
    const float nearest = nearest_of(triangle) * depth_margin;
    const int width = rect.high.x - rect.low.x;
    if (width <= 0) {
        return false;
    }
    while (rect.low.y < rect.high.y &&
           !has_farther(row_at(rect.low.y) + rect.low.x, width, nearest)) {
        ++rect.low.y;
    }
    if (rect.is_empty()) {
        return false;
    }
    const Ramps ramps{triangle, rect};
    const Outline outline{ramps, width, edge_margin_px};
    for (int row = rect.low.y; row < rect.high.y; ++row) {
        const auto y = static_cast<float>(row - rect.low.y);
        if (shows_in(row_at(row) + rect.low.x, outline.columns(y), ramps.nearness, y)) {
            use(ramps, rect, row);
            return true;
        }
    }
    return false;
}

bool DepthMap::may_show(const ScreenTriangle& triangle) const {
    return find(triangle, [](const auto&... /*ignored*/) {});
}

bool DepthMap::draw(const ScreenTriangle& triangle) {
    return find(triangle, [this](const Ramps& ramps, const PixelRect& rect, int first_row) {
        const Outline outline{ramps, rect.high.x - rect.low.x, -edge_margin_px};
        for (int row = first_row; row < rect.high.y; ++row) {
            const auto y = static_cast<float>(row - rect.low.y);
            cover(row_at(row) + rect.low.x, outline.columns(y), ramps.nearness, y);
        }
    });
}

float DepthMap::share_behind(const ScreenTriangle& triangle, float margin) const {
    constexpr int samples_across = 8;
    const PixelRect rect = rect_round(triangle, 0, bounds_);
    const Ramps ramps{triangle, rect};
    const Outline outline{ramps, rect.high.x - rect.low.x, 0};
    const glm::ivec2 step = (rect.high - rect.low) / samples_across + 1;
    float samples = 0;
    float hidden = 0;
    for (int row = rect.low.y + step.y / 2; row < rect.high.y; row += step.y) {
        const auto y = static_cast<float>(row - rect.low.y);
        const auto [first, end] = outline.columns(y);
        const int spacing = (end - first) / samples_across + 1;
        for (int column = first + spacing / 2; column < end; column += spacing) {
            const float own = ramps.nearness.at(static_cast<float>(column), y) * margin;
            const auto weight = static_cast<float>(spacing);
            samples += weight;
            hidden += own < row_at(row)[rect.low.x + column] ? weight : 0;
        }
    }
    return samples > 0 ? hidden / samples : 0;
}

float DepthMap::hidden_share(const ScreenTriangle& triangle) const {
    return share_behind(triangle, depth_margin);
}

float DepthMap::covered_share(const ScreenTriangle& triangle) const {
    return share_behind(triangle, 1 / depth_margin);
}

bool DepthMap::open(const ScreenTriangle& triangle) {
    const PixelRect rect = rect_round(triangle, opening_margin_px, bounds_);
    const Ramps ramps{triangle, rect};
    // An opening is drawn at several places within its margin, and so at several depths.
    const glm::vec2 rise = glm::abs(ramps.nearness.rise);
    const float slack = 2 * opening_margin_px * (rise.x + rise.y);
    const std::size_t count_before = opened_.size();
    for (int row = rect.low.y; row < rect.high.y; ++row) {
        bool was_open = false;
        for (int column = rect.low.x; column < rect.high.x; ++column) {
            const glm::vec2 place = glm::ivec2{column, row} - rect.low;
            const float own = std::max(0.0F, ramps.nearness.at(place.x, place.y) + slack);
            const bool is_open = own * depth_margin >= row_at(row)[column] &&
                                 ramps.inside_px(place.x, place.y) >= -opening_margin_px;
            if (is_open && !was_open) {
                opened_.push_back({{column, row}, {column, row + 1}});
            }
            if (is_open) {
                ++opened_.back().high.x;
            }
            was_open = is_open;
        }
    }
    return opened_.size() > count_before;
}

void DepthMap::begin_next_layer() {
    bounds_ = {};
    for (const PixelRect& run : opened_) {
        bounds_.include(run);
    }
    fill({bounds_.low, {bounds_.high.x + lane_count, bounds_.high.y}}, INFINITY);
    for (const PixelRect& run : opened_) {
        fill(run, 0);
    }
    opened_.clear();
}

PixelRect DepthMap::empty_bounds() const {
    PixelRect found;
    for (int row = bounds_.low.y; row < bounds_.high.y; ++row) {
        const PixelRect whole_row{{bounds_.low.x, row}, {bounds_.high.x, row + 1}};
        if (may_show(whole_row, 0)) {
            found.include(whole_row);
        }
    }
    return found;
}

} // namespace acdream::render
