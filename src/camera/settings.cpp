#include "acdream/camera/settings.hpp"

#include "acdream/core/text.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

namespace acdream::camera {
namespace {

constexpr std::array<std::string_view, 2> styles{"retail", "modern"};

constexpr auto settings_by_name = std::to_array<Setting>({
    {"damping", &Settings::damped},
    {"eye-stiffness", &Settings::eye_stiffness, 0.05F, 5},
    {"view-stiffness", &Settings::view_stiffness, 0.05F, 5},
    {"slope-alignment", &Settings::aligns_to_slope},
    {"arm", &Settings::arm_collides},
    // A wider arm would not fit inside the player's head, where its sweep starts.
    {"arm-radius", &Settings::arm_radius_m, 0.1F, 0.32F},
    {"field-of-view", &Settings::field_of_view_deg, 50, 130},
    {"mouse-smoothing", &Settings::mouse_smoothing},
    {"mouse-speed", &Settings::mouse_deg_per_pixel, 0.02F, 1},
    {"mouse-invert", &Settings::inverts_mouse},
    {"mouse-turning", &Settings::mouse_turns_player},
    {.name = "style", .member = &Settings::is_modern, .words = styles},
    {"foliage-fade", &Settings::fades_foliage},
    {.name = "steering", .member = &Settings::steers_by_view, .words = styles},
    {"stick-dead-zone", &Settings::stick_dead_zone, 0.05F, 0.6F},
    {"stick-speed", &Settings::stick_deg_s, 45, 540},
});

float parse_value(const Setting& setting, const std::string& text) {
    if (setting.has_words()) {
        const auto [first, second] = setting.words;
        if (text != first && text != second) {
            throw std::invalid_argument{
                fmt::format("{} is {} or {}, not \"{:.40}\"", setting.name, first, second, text)};
        }
        return text == second ? 1 : 0;
    }
    if (std::holds_alternative<bool Settings::*>(setting.member)) {
        const bool is_on = text == "on" || text == "true" || text == "1";
        if (!is_on && text != "off" && text != "false" && text != "0") {
            throw std::invalid_argument{
                fmt::format("{} is on or off, not \"{:.40}\"", setting.name, text)};
        }
        return is_on ? 1 : 0;
    }
    const std::optional<float> number = parse_float(text);
    if (!number || *number < setting.least || *number > setting.most) {
        throw std::invalid_argument{fmt::format("{} is a number from {} to {}, not \"{:.40}\"",
                                                setting.name, setting.least, setting.most, text)};
    }
    return *number;
}

} // namespace

std::span<const Setting> all_settings() {
    return settings_by_name;
}

void SettingChange::apply_to(Settings& settings) const {
    if (const auto* number = std::get_if<float Settings::*>(&setting->member)) {
        settings.** number = value;
    } else {
        settings.*std::get<bool Settings::*>(setting->member) = value != 0;
    }
}

SettingChange parse_setting(std::string_view name, std::string_view value) {
    std::string names;
    for (const Setting& setting : settings_by_name) {
        if (equal_ignoring_case(setting.name, trim(name))) {
            return {&setting, parse_value(setting, lower_case(trim(value)))};
        }
        names += fmt::format("{}{}", names.empty() ? "" : ", ", setting.name);
    }
    throw std::invalid_argument{
        fmt::format("unknown setting \"{:.40}\"; the settings are {}", name, names)};
}

std::string value_of(const Setting& setting, const Settings& settings) {
    if (const auto* number = std::get_if<float Settings::*>(&setting.member)) {
        return fmt::format("{}", settings.**number);
    }
    const bool is_on = settings.*std::get<bool Settings::*>(setting.member);
    if (setting.has_words()) {
        return std::string{setting.words[is_on ? 1 : 0]};
    }
    return is_on ? "on" : "off";
}

} // namespace acdream::camera
