// The camera's field of view and near plane, and how the player fades before it.
#pragma once

namespace acdream::camera {

struct Lens {
    float fov_y_rad = 0;
    float aspect = 1; ///< Width over height.
    float near_m = 0;
};

/// Retail's field of view for that shape of window. The near plane is drawn in if its corners
/// would otherwise stick out of the spring arm's sphere, and so into walls.
Lens lens_for(float aspect, float arm_radius_m, float field_of_view_deg = 90);

/// 0 while the player is opaque, 1 when it is invisible.
float player_fade(float eye_to_pivot_m);
float modern_player_fade(float eye_to_pivot_m);

} // namespace acdream::camera
