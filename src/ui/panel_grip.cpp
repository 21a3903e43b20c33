#include "ui/panel_grip.hpp"

#include "ui/layout.hpp"

#include <glm/geometric.hpp>

namespace acdream::ui {
namespace {

constexpr float edge_width = 0.45F;
constexpr float snap_reach = 0.6F;
constexpr float min_grip_travel = 0.25F;

/// How far an edge must go to meet the nearest line that it may snap to. Infinite if none is near.
float snap_for(float edge_px, int axis, bool is_high, std::span<const Box> others) {
    float best = INFINITY;
    const auto try_line = [&](float line_px) {
        const float step = line_px - edge_px;
        best = std::abs(step) < std::min(std::abs(best), snap_reach * em()) ? step : best;
    };
    const float margin_px = layout::margin * em();
    const float spacing_px = layout::spacing * em();
    try_line(is_high ? whole_screen().size[axis] - margin_px : margin_px);
    for (const Box& other : others) {
        try_line(is_high ? other.end()[axis] : other.corner[axis]);
        try_line(is_high ? other.corner[axis] - spacing_px : other.end()[axis] + spacing_px);
    }
    return best;
}

float or_zero(float step) {
    return std::isfinite(step) ? step : 0;
}

} // namespace

Edges edges_at(const Box& box, glm::vec2 pointer) {
    const auto within = [&](float reach) {
        return Edges{glm::greaterThan(pointer, box.end() - reach * em())} -
               Edges{glm::lessThan(pointer, box.corner + reach * em())};
    };
    // Along an edge, a corner reaches further.
    return within(edge_width) != Edges{0} ? within(2 * edge_width) : Edges{0};
}

std::optional<Box> PanelGrip::follow(glm::vec2 pointer, glm::vec2 min_size_px,
                                     std::span<const Box> others) {
    const glm::vec2 travel = pointer - pressed_at_;
    has_moved_ |= glm::length(travel) > min_grip_travel * em();
    if (!has_moved_) {
        return std::nullopt;
    }
    glm::vec2 low = box_.corner;
    glm::vec2 high = box_.end();
    for (const int axis : {0, 1}) {
        const float low_snap = snap_for(low[axis] + travel[axis], axis, false, others);
        const float high_snap = snap_for(high[axis] + travel[axis], axis, true, others);
        if (edges_ == Edges{0}) {
            const float step = std::abs(low_snap) < std::abs(high_snap) ? low_snap : high_snap;
            low[axis] += travel[axis] + or_zero(step);
            high[axis] += travel[axis] + or_zero(step);
        } else if (edges_[axis] < 0) {
            low[axis] = std::min(std::max(low[axis] + travel[axis] + or_zero(low_snap), 0.0F),
                                 high[axis] - min_size_px[axis]);
        } else if (edges_[axis] > 0) {
            high[axis] = std::max(
                std::min(high[axis] + travel[axis] + or_zero(high_snap), whole_screen().size[axis]),
                low[axis] + min_size_px[axis]);
        }
    }
    const glm::vec2 size = high - low;
    return Box{glm::max(glm::min(low, whole_screen().size - size), 0.0F), size};
}

Placement placement_of(const Box& box) {
    const glm::vec2 third = glm::floor(3.0F * box.middle() / glm::max(whole_screen().size, 1.0F));
    const glm::vec2 anchor = glm::clamp(third, 0.0F, 2.0F) / 2.0F;
    return {anchor, (box.at(anchor) - whole_screen().at(anchor)) / em(), box.size / em()};
}

Placement on_screen(Placement placement, glm::vec2 last_size_px) {
    const glm::vec2 screen = whole_screen().size / em();
    placement.size = glm::min(placement.size, screen);
    const glm::vec2 size{placement.size.x,
                         placement.size.y > 0 ? placement.size.y : last_size_px.y / em()};
    const glm::vec2 corner = placement.anchor * (screen - size) + placement.shift;
    placement.shift += glm::max(glm::min(corner, screen - size), 0.0F) - corner;
    return placement;
}

} // namespace acdream::ui
