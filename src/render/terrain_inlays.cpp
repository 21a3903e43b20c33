#include "terrain_inlays.hpp"

namespace acdream::render {
namespace {

/// A part is not divided again if it is smaller than either of these.
constexpr float min_radius_px = 14;
constexpr float min_radius_m = 0.6F;

/// A mask's mipmaps blur it over up to so many pixels of the screen.
constexpr float blur_px = 2;

TerrainVertex halfway(const TerrainVertex& a, const TerrainVertex& b) {
    return {(a.position + b.position) / 2.0F, (a.normal + b.normal) / 2.0F, (a.uv + b.uv) / 2.0F};
}

} // namespace

void TerrainInlays::clear() {
    plain_.clear();
    blended_.clear();
}

void TerrainInlays::divide(const Triangle& triangle, const Search& search) {
    const auto& [a, b, c] = triangle;
    const glm::vec3 low = glm::min(a.position, glm::min(b.position, c.position));
    const glm::vec3 high = glm::max(a.position, glm::max(b.position, c.position));
    const Sphere bounds{search.from_eye + (low + high) / 2.0F, glm::distance(low, high) / 2};
    // How much ground a pixel covers, along the line of sight.
    const auto pixel_m_at = [&search](float range_m) {
        return range_m * range_m / (search.eye_over_plane_m * search.culler.px_per_m_at_1_m());
    };
    const float range_m = glm::length(bounds.centre);
    const float radius_px = bounds.radius / pixel_m_at(range_m);
    if (radius_px < min_radius_px / 2 || !search.culler.is_in_view(bounds)) {
        return;
    }
    const float blur = blur_px * pixel_m_at(range_m + bounds.radius) / land_cell_size_m;
    const GroundLayers layers =
        textures_.shown_between(search.layers, glm::min(a.uv, glm::min(b.uv, c.uv)) - blur,
                                glm::max(a.uv, glm::max(b.uv, c.uv)) + blur);
    if (layers[1] != 0 && radius_px >= min_radius_px && bounds.radius >= min_radius_m) {
        const Triangle middle{halfway(a, b), halfway(b, c), halfway(c, a)};
        divide({a, middle[0], middle[2]}, search);
        divide({middle[0], b, middle[1]}, search);
        divide({middle[2], middle[1], c}, search);
        divide(middle, search);
    } else if (layers != search.layers) {
        for (TerrainVertex vertex : triangle) {
            vertex.layers = layers;
            (layers[1] == 0 ? plain_ : blended_).push_back(vertex);
        }
    }
}

void TerrainInlays::add_inlays_of(const Triangle& half_cell, glm::vec3 from_eye,
                                  const Culler& culler) {
    const auto& [a, b, c] = half_cell;
    const glm::vec3 up =
        glm::normalize(glm::cross(b.position - a.position, c.position - a.position));
    const float eye_over_plane_m = -glm::dot(from_eye + a.position, up);
    if (eye_over_plane_m > epsilon_m) {
        divide(half_cell, {a.layers, culler, from_eye, eye_over_plane_m});
    }
}

} // namespace acdream::render
