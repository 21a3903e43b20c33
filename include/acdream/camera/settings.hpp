// What a player can change about the camera, and the names by which flags and scripts do so.
#pragma once

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <variant>

namespace acdream::camera {

struct Settings {
    bool damped = true;           ///< Or else rigid.
    float eye_stiffness = 0.45F;  ///< The share of the way that it closes in a tenth of a second.
    float view_stiffness = 0.45F; ///< The same, for the direction of view.
    bool aligns_to_slope = true;
    bool arm_collides = true;
    float arm_radius_m = 0.3F;
    float field_of_view_deg = 90; ///< Retail's measure, which is nearly the horizontal one.
    float mouse_smoothing = 0.5F; ///< 0 turns the filter off.
    float mouse_deg_per_pixel = 0.2F;
    bool inverts_mouse = false;      ///< Up and down.
    bool mouse_turns_player = false; ///< In first person it always does.
    bool is_modern = false;          ///< The style. Or else it is retail's.
    bool fades_foliage = true;       ///< While that hides the player.
    bool steers_by_view = false;  ///< The modern use of the movement keys and the mouse's buttons.
    float stick_dead_zone = 0.2F; ///< The share of a gamepad stick's travel that does nothing.
    float stick_deg_s = 180;      ///< How fast the view turns with the stick at its edge.

    bool operator==(const Settings&) const = default;
};

/// One of those, with its limits.
struct Setting {
    std::string_view name;
    std::variant<bool Settings::*, float Settings::*> member;
    float least = 0;
    float most = 1;
    std::array<std::string_view, 2> words{}; ///< For a switch that has others than "off" and "on".

    [[nodiscard]] bool has_words() const { return !words[0].empty(); }
};

std::span<const Setting> all_settings();

/// A setting and a value that is within its limits. A switch is 0 or 1.
struct SettingChange {
    const Setting* setting = nullptr;
    float value = 0;

    void apply_to(Settings& settings) const;
};

/// In any letter case. Throws std::invalid_argument, which says what would do.
SettingChange parse_setting(std::string_view name, std::string_view value);

/// As `parse_setting` reads it.
std::string value_of(const Setting& setting, const Settings& settings);

} // namespace acdream::camera
