#include "ui/settings_form.hpp"

#include "ui/canvas.hpp"
#include "ui/widgets.hpp"

#include "acdream/core/text.hpp"
#include "acdream/profile/imports.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace acdream::ui {
namespace {

enum SettingsTab : std::size_t { display_tab, camera_tab, keys_tab, import_tab };
constexpr std::array<std::string_view, 4> settings_tab_names{"Display", "Camera", "Keys", "Import"};

constexpr std::array interface_scales{0.75F, 0.9F, 1.0F, 1.1F, 1.25F, 1.5F};

struct CameraChoice {
    std::string_view setting;
    std::string_view title;
    std::string_view meaning;
};

constexpr std::array<CameraChoice, 9> camera_choices{{
    {"field-of-view", "Field of view", "In degrees, nearly from side to side."},
    {"damping", "Trailing camera", "Off, the camera is fixed to your back."},
    {"eye-stiffness", "Follow speed", "How fast a trailing camera catches up."},
    {"view-stiffness", "Turn speed", "How fast a trailing camera turns."},
    {"slope-alignment", "Lean on slopes", "The camera tilts with the ground as you run."},
    {"mouse-speed", "Mouse speed", "Degrees for each pixel."},
    {"mouse-smoothing", "Mouse smoothing", ""},
    {"mouse-invert", "Invert the mouse", "Up and down."},
    {"mouse-turning", "Mouse turns you", "Off, dragging swings only the camera."},
}};

void show_display(profile::DisplaySettings& display) {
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

void show_camera(camera::Settings& settings) {
    for (const CameraChoice& choice : camera_choices) {
        const camera::Setting& setting =
            *std::ranges::find(camera::all_settings(), choice.setting, &camera::Setting::name);
        if (const auto* number = std::get_if<float camera::Settings::*>(&setting.member)) {
            slider(choice.title, settings.**number, setting.least, setting.most);
        } else {
            checkbox(choice.title, settings.*std::get<bool camera::Settings::*>(setting.member));
        }
        tooltip(choice.meaning);
    }
    gap();
    if (button("Reset the camera")) {
        settings = {};
    }
}

} // namespace

void SettingsForm::open_import_tab() {
    tab_ = import_tab;
}

void SettingsForm::show(profile::Preferences& preferences, const Input& input) {
    tabs(settings_tab_names, tab_);
    if (tab_ != keys_tab || ImGui::IsWindowAppearing()) {
        rebinding_.reset();
    }
    if (tab_ == display_tab) {
        show_display(preferences.display);
    } else if (tab_ == camera_tab) {
        show_camera(preferences.camera);
    } else if (tab_ == keys_tab) {
        show_keys(preferences.keys, input);
    } else {
        show_imports(preferences);
    }
    if (rebinding_) {
        Canvas::current().capture_keyboard();
    }
}

void SettingsForm::show_keys(profile::Keys& keys, const Input& input) {
    if (rebinding_ && input.stroke) {
        const std::string key = input.has(EditKey::erase_previous) ? "" : input.stroke->name;
        if (!input.has(EditKey::escape) && key != "Return") {
            profile::bind(keys, rebinding_->action, rebinding_->place, key);
        }
        rebinding_.reset();
    }
    {
        const ScrollArea list{"keys", 2.2F};
        for (const profile::Bindable& bindable : profile::bindables()) {
            ImGui::AlignTextToFramePadding();
            ImGui::TextUnformatted(std::string{bindable.title}.c_str());
            for (std::size_t place = 0; place < profile::keys_per_action; ++place) {
                const KeyPlace here{bindable.action, place};
                const std::string name = fmt::format("{} {}", bindable.title, place + 1);
                const std::string key = rebinding_ == here
                                            ? "Press a key"
                                            : keys[std::string{bindable.action}].at(place);
                same_line(place == 0 ? 11.5F : 0);
                if (button(key,
                           {.width = 6.6F, .look = lit_if(rebinding_ == here), .name = name})) {
                    rebinding_ = here;
                }
            }
        }
    }
    gap(0.05F);
    if (button("Use retail's keys")) {
        keys = profile::usual_keys();
    }
    same_line();
    ImGui::AlignTextToFramePadding();
    ImGui::TextDisabled(rebinding_ ? "Backspace clears it. Escape leaves it."
                                   : "Click a key to change it.");
}

void SettingsForm::show_imports(profile::Preferences& preferences) {
    label("Bring in the community's Servers.xml, ThwargLauncher's server list, or the old client's "
          "UserPreferences.ini. The file itself is not changed.");
    gap();
    text_field("Path of the file", import_path_);
    if (button("Import this file", {.look = enabled_if(!trim(import_path_).empty(), Look::lit)})) {
        import_from(trim(import_path_), preferences);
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
