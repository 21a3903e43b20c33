// Where the camera would like to be, with nothing in the way and no time to catch up.
#pragma once

#include "acdream/camera/settings.hpp"
#include "acdream/core/geometry.hpp"

#include <string_view>

namespace acdream::camera {

inline constexpr float pivot_height_m = 1.5F;

/// The player counts as hidden when its chest is.
inline constexpr float chest_below_pivot_m = 0.2F;

/// Zooming in past this enters first person: in the retail style, and in the modern one.
inline constexpr float min_boom_m = 2;
inline constexpr float min_modern_boom_m = 0.02F;
inline constexpr float max_boom_m = 40;
inline constexpr auto least_boom_m = min_boom_m; ///< Its name in release 0.1.

/// Pitch and slope together stop here, short of straight up, where the view would flip over.
inline constexpr float max_elevation_rad = 1.52F;

enum class Mode {
    chase,        ///< Damped or rigid, as the settings say.
    first_person, ///< The boom's pitch is how far the eye looks down.
    look_down,
    map,
};

/// "chase", "first-person", "look-down" or "map".
std::string_view name_of(Mode mode);
std::optional<Mode> mode_named(std::string_view name);

/// The eye's place relative to the pivot. The default is 2.5 m behind it and 0.75 m above.
struct Boom {
    float yaw_rad = 0;        ///< Clockwise from behind the player, seen from above.
    float pitch_rad = 0.291F; ///< Above the pivot.
    float distance_m = 2.61F;
    Mode mode = Mode::chase;

    /// While the player turns to follow the view, the view's own heading, in place of the yaw.
    std::optional<float> heading_deg;

    /// The modern style follows a change of the angles at once, as looking round needs. If this
    /// count changes too, the boom has been put there, and the eye glides to it.
    unsigned placings = 0;
};

/// Within the boom's limits. A part that is not a number becomes the default.
Boom clamped(const Boom& boom);
Boom clamped(const Boom& boom, const Settings& settings);

/// The direction that the boom is laid along: `facing`, tilted with the ground while moving.
/// Velocity only gates the tilt and never gives the direction, so a jump cannot swing the view.
glm::vec3 chase_heading(glm::vec3 facing, std::optional<glm::vec3> ground_normal,
                        glm::vec3 mean_velocity);

/// From the pivot to the ideal eye. `forward` already has the boom's yaw in it.
glm::vec3 boom_offset(const Boom& boom, glm::vec3 forward);

} // namespace acdream::camera
