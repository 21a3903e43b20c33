#include "acdream/core/text.hpp"
#include "acdream/profile/imports.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace acdream::profile {
namespace {

/// Retail's view distances, in landblocks. Its last, 25, is above our maximum.
constexpr std::array<std::pair<std::string_view, int>, 6> draw_distances{
    {{"verylow", 3}, {"low", 5}, {"medium", 8}, {"high", 11}, {"veryhigh", 15}, {"extreme", 15}}};

/// A launcher's template has 0.25, which we take to be our own usual speed.
constexpr float degrees_per_pixel_per_sensitivity = 0.8F;

bool flag_in(const std::string& value) {
    if (value != "true" && value != "false" && value != "1" && value != "0") {
        throw std::invalid_argument{"must be True or False"};
    }
    return value == "true" || value == "1";
}

/// Retail writes numbers in the machine's language, so the mark may be a comma.
float number_in(std::string value) {
    std::ranges::replace(value, ',', '.');
    const std::optional<float> number = parse_float(value);
    if (!number) {
        throw std::invalid_argument{"must be a number"};
    }
    return *number;
}

float volume_in(const std::string& value) {
    return std::clamp(number_in(value), 0.0F, 1.0F);
}

void set_within_limits(camera::Settings& settings, std::string_view name, float value) {
    const camera::Setting& setting =
        *std::ranges::find(camera::all_settings(), name, &camera::Setting::name);
    camera::SettingChange{&setting, std::clamp(value, setting.least, setting.most)}.apply_to(
        settings);
}

void take_resolution(DisplaySettings& display, std::string_view value) {
    const std::size_t cross = std::min(value.find('x'), value.size());
    const std::uint32_t width = parse_unsigned(trim(value.substr(0, cross))).value_or(0);
    const std::uint32_t height =
        parse_unsigned(trim(value.substr(std::min(cross + 1, value.size())))).value_or(0);
    if (std::min(width, height) == 0 || std::max(width, height) > max_window_side) {
        throw std::invalid_argument{"must be a size such as 1024x768"};
    }
    display.width = static_cast<int>(width);
    display.height = static_cast<int>(height);
}

/// Retail takes a number as a place in its list of choices.
int view_radius_in(const std::string& value) {
    for (std::size_t place = 0; place < draw_distances.size(); ++place) {
        const auto& [name, radius] = draw_distances.at(place);
        if (value == name || parse_unsigned(value) == place) {
            return radius;
        }
    }
    throw std::invalid_argument{"must be VeryLow, Low, Medium, High, VeryHigh, Extreme, or 0 to 5"};
}

/// `key` is "section.name". Returns whether it is one that we have a use for.
bool take(Preferences& preferences, const std::string& key, const std::string& value) {
    camera::Settings& camera = preferences.camera;
    if (key == "display.resolution") {
        if (parse_unsigned(value)) {
            return false; // A place in another machine's list of display modes.
        }
        take_resolution(preferences.display, value);
    } else if (key == "display.fullscreen") {
        preferences.display.is_full_screen = flag_in(value);
    } else if (key == "display.synctorefresh") {
        preferences.display.waits_for_refresh = flag_in(value);
    } else if (key == "render.landscapedrawdistance") {
        preferences.display.view_radius = view_radius_in(value);
    } else if (key == "render.fieldofview") {
        set_within_limits(camera, "field-of-view", number_in(value));
    } else if (key == "camera.stiffness") {
        set_within_limits(camera, "eye-stiffness", number_in(value));
        set_within_limits(camera, "view-stiffness", number_in(value));
    } else if (key == "camera.aligntoslope") {
        camera.aligns_to_slope = flag_in(value);
    } else if (key == "input.mouselooksensitivity") {
        set_within_limits(camera, "mouse-speed",
                          number_in(value) * degrees_per_pixel_per_sensitivity);
    } else if (key == "input.invertmouselookyaxis") {
        camera.inverts_mouse = flag_in(value);
    } else if (key == "input.usemouseturning") {
        camera.mouse_turns_player = flag_in(value);
    } else if (key == "sound.soundvolume") {
        preferences.sound.effects = volume_in(value);
    } else if (key == "sound.ambientsoundvolume") {
        preferences.sound.ambience =
            volume_in(value) * volume_in(value); // Retail applies it twice.
    } else if (key == "sound.playsoundonlywhenactive") {
        preferences.sound.is_quiet_in_background = flag_in(value);
    } else {
        return false;
    }
    return true;
}

} // namespace

std::size_t import_retail_preferences(Preferences& preferences, std::string_view text,
                                      std::string_view file_name) {
    Preferences changed = preferences;
    std::size_t taken = 0;
    std::size_t number = 0;
    std::string section;
    for (const std::string_view typed : split_lines(without_byte_order_mark(text))) {
        ++number;
        const std::string line =
            lower_case(trim(with_plain_spaces(typed.substr(0, typed.find(';')))));
        const std::size_t sign = line.find('=');
        const std::string name{trim(line.substr(0, sign))};
        try {
            if (line.starts_with('[') && line.ends_with(']')) {
                section = trim(line.substr(1, line.size() - 2));
            } else if (line.empty() || line.starts_with('#')) {
                continue;
            } else if (sign == std::string::npos) {
                throw std::invalid_argument{"is neither a [Section] nor a Name=Value"};
            } else if (take(changed, fmt::format("{}.{}", section, name),
                            std::string{trim(line.substr(sign + 1))})) {
                ++taken;
            }
        } catch (const std::invalid_argument& error) {
            throw ImportError{printable(
                fmt::format("{} line {}: \"{:.40}\" {}", file_name, number, name, error.what()))};
        }
    }
    preferences = std::move(changed);
    return taken;
}

} // namespace acdream::profile
