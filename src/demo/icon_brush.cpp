#include "demo/icon_brush.hpp"

#include "acdream/demogen/kit/painting.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::demogen {
namespace {

constexpr int icon_side_px = 64;
constexpr float grid = 32;
constexpr float ink_width = 0.5F;
constexpr float mask_width = 0.7F;

/// Negative inside.
float distance_to(const Patch& patch, glm::vec2 point) {
    float nearest = grid;
    bool is_inside = false;
    glm::vec2 from = patch.corners.back();
    for (const glm::vec2 to : patch.corners) {
        const glm::vec2 edge = to - from;
        const float along = glm::dot(point - from, edge) / std::max(glm::dot(edge, edge), 1e-6F);
        nearest =
            std::min(nearest, glm::distance(point, from + edge * std::clamp(along, 0.0F, 1.0F)));
        if ((from.y > point.y) != (to.y > point.y) &&
            point.x < from.x + edge.x * (point.y - from.y) / edge.y) {
            is_inside = !is_inside;
        }
        from = to;
    }
    return is_inside ? -nearest : nearest;
}

} // namespace

Patch oval(std::uint32_t colour, glm::vec2 centre, glm::vec2 radii) {
    constexpr int corner_count = 20;
    Patch patch{colour};
    for (int corner = 0; corner < corner_count; ++corner) {
        const float angle = 2 * pi * static_cast<float>(corner) / corner_count;
        patch.corners.push_back(centre + radii * glm::vec2{std::cos(angle), std::sin(angle)});
    }
    return patch;
}

Patch stroke(std::uint32_t colour, glm::vec2 from, glm::vec2 to, float width) {
    const glm::vec2 along = glm::normalize(to - from) * (width / 2);
    const glm::vec2 across{-along.y, along.x};
    return {colour, {from - across, to - across, to + across, from + across}};
}

Patch mirrored(std::uint32_t colour, const std::vector<glm::vec2>& left) {
    Patch patch{colour, left};
    for (std::size_t i = left.size(); i-- > 0;) {
        patch.corners.emplace_back(grid - left[i].x, left[i].y);
    }
    return patch;
}

dat::Image inked(const Icon& icon) {
    return paint_with_alpha(glm::ivec2{icon_side_px}, [&icon](glm::vec2 uv) {
        const Rgb ink = rgb(0x20160E);
        const auto cover = [](float distance) {
            return std::clamp(0.5F - distance * icon_side_px / grid, 0.0F, 1.0F);
        };
        // As in retail, each has an outline of pure white, where its effect's tile is to show.
        const bool is_masked = std::ranges::any_of(icon, [uv](const Patch& patch) {
            return distance_to(patch, uv * grid) < ink_width + mask_width;
        });
        const bool is_inked = std::ranges::any_of(
            icon, [uv](const Patch& patch) { return distance_to(patch, uv * grid) < ink_width; });
        if (!is_inked) {
            return is_masked ? glm::vec4{1} : glm::vec4{ink, 0};
        }
        glm::vec4 pixel{ink, 1};
        for (const Patch& patch : icon) {
            const float distance = distance_to(patch, uv * grid);
            const float towards_light = distance - distance_to(patch, uv * grid + 1.2F);
            const Rgb colour =
                rgb(patch.colour) * (1.12F - 0.22F * (uv.x + uv.y) + 0.1F * towards_light);
            pixel = glm::mix(pixel, glm::vec4{ink, 1}, cover(distance - ink_width));
            pixel = glm::mix(pixel, glm::vec4{glm::min(colour, 0.99F), 1}, cover(distance));
        }
        return pixel;
    });
}

} // namespace acdream::demogen
