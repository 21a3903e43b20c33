// The cottage's measurements, in its own space: the origin is the middle of the floor, the door
// faces +Y, and the ridge runs along X.
#pragma once

#include "acdream/demogen/kit/shape.hpp"

#include <array>

namespace acdream::demogen::cottage {

inline constexpr float half_length_m = 5;
inline constexpr float half_depth_m = 4;
inline constexpr float wall_m = 0.3F; ///< Also the thickness of the floor and the roof.
inline constexpr float inner_length_m = half_length_m - wall_m; ///< From the middle, like the next.
inline constexpr float inner_depth_m = half_depth_m - wall_m;

inline constexpr float eaves_m = 3.5F;
inline constexpr float roof_slope = 0.8F;
inline constexpr float ridge_m = eaves_m + roof_slope * half_depth_m;
inline constexpr float inner_eaves_m = eaves_m - 0.1F;
inline constexpr float inner_ridge_m = inner_eaves_m + roof_slope * inner_depth_m;

/// The hatch lies along the back wall. Its stairs go down towards -X at 35 degrees.
inline constexpr float cellar_floor_m = -3;
inline constexpr float stair_top_x = 1.25F;
inline constexpr float stair_run_m = 4.3F;
inline constexpr float hatch_end_x = -2.5F;
inline constexpr float hatch_edge_y = -1.8F;

/// A wall's outer face: X runs along it, Y points outdoors, and the origin is its middle, at the
/// floor.
struct Wall {
    float heading_deg = 0;
    float distance_m = 0;
    float half_width_m = 0;

    [[nodiscard]] Frame frame() const {
        const glm::quat rotation = rotation_from_heading(heading_deg);
        return {rotation * glm::vec3{0, distance_m, 0}, rotation};
    }
};

inline constexpr Wall front_wall{0, half_depth_m, half_length_m};
inline constexpr Wall back_wall{180, half_depth_m, half_length_m};
inline constexpr Wall chimney_wall{90, half_length_m, half_depth_m};
inline constexpr Wall window_wall{270, half_length_m, half_depth_m};

/// A door or a window.
struct Gap {
    Wall wall;
    float middle_m = 0; ///< Along the wall.
    float half_width_m = 0.65F;
    float bottom_m = 1.1F;
    float top_m = 2.4F;

    /// Like the wall's frame, but at the middle of the gap.
    [[nodiscard]] Frame frame() const { return combine(wall.frame(), Frame{{middle_m, 0, 0}}); }

    /// So far into the wall from its outer face.
    [[nodiscard]] Outline outline(float depth_m) const {
        const Frame at = frame();
        return {to_parent(at, {-half_width_m, -depth_m, bottom_m}),
                to_parent(at, {half_width_m, -depth_m, bottom_m}),
                to_parent(at, {half_width_m, -depth_m, top_m}),
                to_parent(at, {-half_width_m, -depth_m, top_m})};
    }
};

inline constexpr Gap doorway{front_wall, 0, 0.8F, 0, 2.5F};
inline constexpr std::array windows{Gap{front_wall, -2.9F}, Gap{front_wall, 2.9F},
                                    Gap{window_wall, 0}, Gap{back_wall, -2.9F}};

/// A house-shaped solid round the origin, standing on `floor_z`.
inline Shape gabled(const Material& material, glm::vec2 half_size, float floor_z, float eaves_z) {
    const float x = -half_size.x;
    const float y = half_size.y;
    const Outline gable{{x, -y, floor_z},
                        {x, y, floor_z},
                        {x, y, eaves_z},
                        {x, 0, eaves_z + roof_slope * y},
                        {x, -y, eaves_z}};
    return prism(material, gable, {2 * half_size.x, 0, 0});
}

} // namespace acdream::demogen::cottage
