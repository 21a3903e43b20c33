#include "acdream/camera/lens.hpp"

#include "acdream/core/geometry.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::camera {
namespace {

constexpr float usual_near_m = 0.1F;

/// Retail's rule has no sense for a window taller than it is wide, so it stops here.
constexpr float widest_fov_y_deg = 100;

/// A wider window shows more to the sides. By retail's rule it would lose the horizon.
constexpr float widest_aspect = 16.0F / 9;

/// The near plane's corners keep within this share of the arm's radius.
constexpr float corner_share = 0.95F;

constexpr float opaque_from_m = 0.45F;
constexpr float invisible_within_m = 0.2F;
constexpr float modern_opaque_from_m = 0.85F;
constexpr float modern_invisible_within_m = 0.62F;

} // namespace

Lens lens_for(float aspect, float arm_radius_m, float field_of_view_deg) {
    if (!std::isfinite(aspect) || aspect <= 0) {
        aspect = 1; // A window with no width or no height has no shape.
    }
    const float fov_y_rad =
        to_radians(field_of_view_deg / std::max(std::min(aspect, widest_aspect) - 0.1F,
                                                field_of_view_deg / widest_fov_y_deg));
    const float half_height = std::tan(fov_y_rad / 2);
    const float corner_per_metre = std::hypot(1.0F, half_height, half_height * aspect);
    return {fov_y_rad, aspect,
            std::min(usual_near_m, corner_share * arm_radius_m / corner_per_metre)};
}

float player_fade(float eye_to_pivot_m) {
    const float fade = (opaque_from_m - eye_to_pivot_m) / (opaque_from_m - invisible_within_m);
    return std::clamp(fade, 0.0F, 1.0F);
}

float modern_player_fade(float eye_to_pivot_m) {
    const float fade = (modern_opaque_from_m - eye_to_pivot_m) /
                       (modern_opaque_from_m - modern_invisible_within_m);
    return std::clamp(fade, 0.0F, 1.0F);
}

} // namespace acdream::camera
