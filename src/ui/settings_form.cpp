#include "ui/settings_form.hpp"

#include "profile/saved_text.hpp"
#include "ui/canvas.hpp"
#include "ui/widgets.hpp"

#include "acdream/core/text.hpp"
#include "acdream/profile/imports.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <cmath>

namespace acdream::ui {
namespace {

enum SettingsTab : std::size_t {
    display_tab,
    sound_tab,
    camera_tab,
    keys_tab,
    gamepad_tab,
    import_tab
};
constexpr std::array<std::string_view, 6> settings_tab_names{"Display", "Sound",   "Camera",
                                                             "Keys",    "Gamepad", "Import"};

constexpr std::array interface_scales{0.75F, 0.9F, 1.0F, 1.1F, 1.25F, 1.5F};

struct CameraChoice {
    std::string_view setting;
    std::string_view title;
    std::string_view meaning;
};

constexpr std::array<CameraChoice, 12> camera_choices{{
    {"style", "Modern camera",
     "It glides in before walls, and sees through posts and furniture. "
     "Off, it trails and snaps in as in the old client."},
    {"foliage-fade", "Fade foliage", "Trees and bushes fade while they hide you."},
    {"field-of-view", "Field of view", "In degrees, nearly from side to side."},
    {"damping", "Trailing camera", "Off, the camera is fixed to your back."},
    {"eye-stiffness", "Follow speed", "How fast a trailing camera catches up."},
    {"view-stiffness", "Turn speed", "How fast a trailing camera turns."},
    {"slope-alignment", "Lean on slopes", "The camera tilts with the ground as you run."},
    {"steering", "Modern steering",
     "The right button steers, the left looks round, and keys move you along the view. The Keys "
     "tab has WASD to go with it."},
    {"mouse-speed", "Mouse speed", "Degrees for each pixel."},
    {"mouse-smoothing", "Mouse smoothing", ""},
    {"mouse-invert", "Invert the mouse", "Up and down."},
    {"mouse-turning", "Mouse turns you", "Off, dragging swings only the camera."},
}};

constexpr std::array<CameraChoice, 2> gamepad_choices{{
    {"stick-speed", "Look speed", "Degrees a second."},
    {"stick-dead-zone", "Dead zone", "Raise it if you drift with the sticks let go."},
}};

constexpr auto gamepad_buttons = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"Left stick, right stick", "Move, look"},
    {"A, X, Y", "Use or talk, pick up, jump"},
    {"B", "Close, deselect or open the menu"},
    {"Left bumper, right bumper", "Select the next thing, the next foe"},
    {"Left trigger, right trigger", "Combat stance, attack"},
    {"Pad up and down", "Zoom"},
    {"Pad left and right", "Less and more power"},
    {"Pressing the left, right stick", "Examine, reset the camera"},
    {"Start, Back", "Inventory, pointer on or off"},
});

/// In the order of profile::Preset.
constexpr std::array<std::pair<std::string_view, std::string_view>, 5> quality_choices{{
    {"Automatic", "It is timing a few frames, to find the best that runs smoothly."},
    {"Low", "The world is drawn smaller when it must be, for 60 frames a second."},
    {"Medium", "Full size, with no effects."},
    {"High", "Smooth edges, sharp ground, street lamps and clear water."},
    {"Highest", "All that High has, and the sun casts shadows."},
}};

void show_quality(profile::DisplaySettings& display) {
    const auto index = static_cast<std::size_t>(display.quality);
    const auto& [title, meaning] = quality_choices.at(index);
    display.quality =
        static_cast<profile::Preset>(stepper("Quality", title, index, quality_choices.size()));
    label(meaning, colour::dim, Face::small);
    slider("Brightness", display.brightness, profile::min_brightness, profile::max_brightness);
    tooltip("Lightens nights, dungeons and shade.");
}

void show_window_size(profile::DisplaySettings& display) {
    constexpr auto sizes = std::to_array<std::pair<int, int>>({{800, 600},
                                                               {1024, 768},
                                                               {1280, 720},
                                                               {1600, 900},
                                                               {1920, 1080},
                                                               {2560, 1440},
                                                               {3840, 2160}});
    const auto index = static_cast<std::size_t>(
        std::ranges::lower_bound(sizes, std::pair{display.width, display.height}) - sizes.begin());
    const std::size_t chosen = stepper(
        "Window size", fmt::format("{} x {}", display.width, display.height), index, sizes.size());
    if (chosen != index) {
        std::tie(display.width, display.height) = sizes.at(chosen);
    }
}

void show_display(profile::DisplaySettings& display) {
    const ScrollArea list{"display", 0};
    show_quality(display);
    show_window_size(display);
    checkbox("Full screen", display.is_full_screen);
    checkbox("Vertical sync", display.waits_for_refresh);
    checkbox("Names over heads", display.shows_names);
    slider("View distance", display.view_radius, 1, profile::max_view_radius);
    tooltip("In landblocks of 192 m. Less is faster.");
    slider("Background FPS", display.background_fps, 1, profile::max_background_fps);
    tooltip("Frames a second while you are using another window.");

    // Not a slider, which would change size under the pointer that drags it.
    const auto index = static_cast<std::size_t>(
        std::ranges::lower_bound(interface_scales, display.interface_scale) -
        interface_scales.begin());
    const std::size_t chosen =
        stepper("Interface size", fmt::format("{:.0f}%", 100 * display.interface_scale), index,
                interface_scales.size());
    if (chosen != index) {
        display.interface_scale = interface_scales.at(chosen);
    }
    label("The interface grows only as far as the window has room.", colour::dim, Face::small);
}

void volume_slider(std::string_view name, float& volume, std::string_view meaning) {
    constexpr int whole_percent = 100;
    auto percent = static_cast<int>(std::lround(volume * whole_percent));
    if (slider(name, percent, 0, whole_percent)) {
        volume = static_cast<float>(percent) / whole_percent;
    }
    tooltip(meaning);
}

void show_sound(profile::SoundSettings& sound) {
    volume_slider("Master volume", sound.master, "All sounds.");
    volume_slider("Effects", sound.effects, "Footsteps, blows, spells and doors.");
    volume_slider("Ambience", sound.ambience, "Wind, water and birds.");
    volume_slider("Interface", sound.interface_volume, "Buttons, questions and portal space.");
    checkbox("Quiet in the background", sound.is_quiet_in_background);
    tooltip("No sound while you are using another window.");
}

void show_choices(std::span<const CameraChoice> choices, camera::Settings& settings) {
    for (const CameraChoice& choice : choices) {
        if (choice.setting == "mouse-turning" && settings.steers_by_view) {
            continue; // Each button then has its own way.
        }
        const camera::Setting& setting =
            *std::ranges::find(camera::all_settings(), choice.setting, &camera::Setting::name);
        if (const auto* number = std::get_if<float camera::Settings::*>(&setting.member)) {
            slider(choice.title, settings.**number, setting.least, setting.most);
        } else {
            checkbox(choice.title, settings.*std::get<bool camera::Settings::*>(setting.member));
        }
        tooltip(choice.meaning);
    }
}

void show_camera(camera::Settings& settings) {
    {
        const ScrollArea list{"camera", 2.2F};
        show_choices(camera_choices, settings);
    }
    gap(0.05F);
    if (button("Reset the camera")) {
        // These belong with other tabs.
        settings = {.steers_by_view = settings.steers_by_view,
                    .stick_dead_zone = settings.stick_dead_zone,
                    .stick_deg_s = settings.stick_deg_s};
    }
}

void show_gamepad(camera::Settings& settings) {
    show_choices(gamepad_choices, settings);
    gap();
    for (const auto& [buttons, meaning] : gamepad_buttons) {
        value_row(buttons, meaning);
    }
    gap();
    label(
        "While a panel is open, the left stick moves a pointer and the right one scrolls. A clicks "
        "and drags, and X is the right button.",
        colour::dim, Face::small);
}

} // namespace

void SettingsForm::open_import_tab() {
    tab_ = import_tab;
}

void SettingsForm::show(profile::Preferences& preferences, const Input& input) {
    tabs(settings_tab_names, tab_);
    if (tab_ != keys_tab || ImGui::IsWindowAppearing()) {
        keys_.cancel();
    }
    if (tab_ == display_tab) {
        show_display(preferences.display);
    } else if (tab_ == sound_tab) {
        show_sound(preferences.sound);
    } else if (tab_ == camera_tab) {
        show_camera(preferences.camera);
    } else if (tab_ == keys_tab) {
        keys_.show(preferences, input);
    } else if (tab_ == gamepad_tab) {
        show_gamepad(preferences.camera);
    } else {
        show_imports(preferences, input);
    }
}

void SettingsForm::show_imports(profile::Preferences& preferences, const Input& input) {
    label("Bring in the community's Servers.xml, ThwargLauncher's server list, or the old client's "
          "UserPreferences.ini or keymap. The file itself is not changed.");
    gap();
    text_field("Path of the file", import_path_);
    const bool has_path = !trim(import_path_).empty();
    const bool is_entered = ImGui::IsItemDeactivated() && input.has(EditKey::enter);
    if (button("Import this file", {.look = enabled_if(has_path, Look::lit)}) ||
        (has_path && is_entered)) {
        import_from(profile::pasted_path(import_path_), preferences);
    }
    label(import_result_, has_import_failed_ ? colour::warning : colour::good);

    const std::vector<std::filesystem::path>& found =
        Canvas::current().surroundings().importable_files;
    label(found.empty() ? "None was found in the usual places."
                        : "Found on this computer. Click one to import it:",
          colour::dim);
    const ScrollArea list{"found", 0};
    for (std::size_t index = 0; index < found.size(); ++index) {
        const IdScope scope{index};
        if (list_row(found[index].filename().string(), false)) {
            import_from(found[index], preferences);
        }
        tooltip(found[index].string());
    }
}

void SettingsForm::import_from(const std::filesystem::path& file,
                               profile::Preferences& preferences) {
    try {
        import_result_ = profile::import_file(preferences, file);
        has_import_failed_ = false;
    } catch (const std::runtime_error& error) {
        import_result_ = error.what();
        has_import_failed_ = true;
    }
}

} // namespace acdream::ui
