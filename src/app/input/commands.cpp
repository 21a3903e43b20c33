#include "app/input/commands.hpp"

#include "game/features.hpp"
#include "plugins/host.hpp"
#include "ui/commands.hpp"

#include "acdream/app/controls.hpp"
#include "acdream/core/text.hpp"
#include "acdream/profile/keys.hpp"

#include <algorithm>

namespace acdream::app {
namespace {

cmd::Argument action_argument() {
    std::vector<std::string> names;
    for (const profile::Bindable& bindable : profile::key_actions()) {
        names.emplace_back(bindable.action);
    }
    cmd::Argument argument = cmd::word("ACTION");
    argument.suggest = [names](const cmd::Context& /*context*/) {
        return names;
    };
    argument.read = [names](std::string_view text) {
        if (std::ranges::count(names, lower_case(text)) == 0) {
            cmd::fail(fmt::format("unknown action \"{:.40}\"; the actions are {}", text,
                                  joined(names, ", ")));
        }
        return lower_case(text);
    };
    return argument;
}

cmd::Task hold_action(Controls& controls, std::string_view action, double seconds) {
    controls.press(action);
    const auto release_in_time = [&controls, name = std::string{action},
                                  seconds](cmd::Elapsed elapsed) {
        if (elapsed.has_reached(seconds)) {
            controls.release(name);
        }
        return elapsed.has_reached(seconds);
    };
    return cmd::Task::without_timeout(release_in_time);
}

void add_key_commands(cmd::Table& table) {
    const cmd::Argument action = action_argument();
    table.begin_topic("Keys");
    table.add({.name = "press", .help = "Puts an action's key down.", .arguments = {action}},
              [](Controls& controls, std::string_view name) { controls.press(name); });
    table.add({.name = "release", .help = "Lets an action's key go.", .arguments = {action}},
              [](Controls& controls, std::string_view name) { controls.release(name); });
    table.add({.name = "hold",
               .help = "Presses, waits and releases.",
               .arguments = {action, cmd::seconds()}},
              hold_action);
}

void set_boom(Controls& controls, float yaw_deg, float pitch_deg, float distance_m,
              std::optional<camera::Mode> mode) {
    controls.set_boom({to_radians(yaw_deg), to_radians(pitch_deg), distance_m,
                       mode.value_or(camera::Mode::chase)});
}

cmd::Argument mode_argument() {
    using camera::Mode;
    std::vector<cmd::Choice> modes;
    for (const Mode mode : {Mode::chase, Mode::first_person, Mode::look_down, Mode::map}) {
        modes.push_back({std::string{camera::name_of(mode)}, mode});
    }
    cmd::Argument argument = cmd::choice(std::move(modes));
    argument.name = "MODE";
    return argument;
}

cmd::Task orbit(Controls& controls, float angle_deg, double seconds) {
    const float start_rad = controls.boom().yaw_rad;
    return cmd::Task::without_timeout([=, &controls](cmd::Elapsed elapsed) {
        const bool is_done = elapsed.has_reached(seconds);
        const double share = is_done ? 1 : elapsed.seconds / seconds;
        controls.set_yaw(start_rad + to_radians(angle_deg) * static_cast<float>(share));
        return is_done;
    });
}

camera::SettingChange read_setting(std::string_view name, std::string_view value) {
    try {
        return camera::parse_setting(name, value);
    } catch (const std::invalid_argument& error) {
        cmd::fail(error.what());
    }
}

void add_set_command(cmd::Table& table) {
    cmd::Argument name = cmd::word("NAME");
    name.suggest = [](const cmd::Context& /*context*/) {
        std::vector<std::string> names;
        for (const camera::Setting& setting : camera::all_settings()) {
            names.emplace_back(setting.name);
        }
        return names;
    };
    const auto check = [](const cmd::Call& call) {
        read_setting(call.arguments[0].text, call.arguments[1].text);
    };
    table.add({.name = "set",
               .help = "Changes a camera setting for this run, such as field-of-view.",
               .arguments = {name, cmd::word("VALUE")},
               .check = check},
              [](Controls& controls, std::string_view setting, std::string_view value) {
                  read_setting(setting, value).apply_to(controls.view_settings.camera);
              });
}

void add_camera_commands(cmd::Table& table) {
    table.begin_topic("Camera");
    table.add({.name = "camera",
               .help =
                   "Sets the boom, which the eye then follows: degrees clockwise from behind "
                   "the player, degrees above the pivot (-40 to 80) and metres (2 to 40, or from 0 "
                   "in the modern style). MODE "
                   "is chase, first-person, look-down or map.",
               .arguments = {cmd::number("YAW"), cmd::number("PITCH"), cmd::number("DISTANCE"),
                             cmd::optional(mode_argument())}},
              set_boom);
    table.add({.name = "orbit",
               .help = "Swings the boom at a steady rate.",
               .arguments = {cmd::number("DEGREES"), cmd::seconds()}},
              orbit);
    add_set_command(table);
    table.add({.name = "camera-reset", .help = "Puts the boom back behind the player."},
              [](Controls& controls) { controls.set_boom({}); });

    const auto toggle_mode = [](Controls& controls, camera::Mode mode) {
        controls.toggle_mode(mode);
    };
    table.add({.name = "first-person",
               .help = "Turns the view through the character's eyes on or off.",
               .fixed_values = {camera::Mode::first_person}},
              toggle_mode);
    table.add({.name = "look-down",
               .help = "Turns the view from just above on or off.",
               .fixed_values = {camera::Mode::look_down}},
              toggle_mode);
    table.add({.name = "map-view",
               .help = "Turns the view from high above on or off.",
               .fixed_values = {camera::Mode::map}},
              toggle_mode);
    table.add({.name = "rigid-camera", .help = "Turns the camera's damping off or on."},
              [](Controls& controls) {
                  controls.view_settings.camera.damped = !controls.view_settings.camera.damped;
              });
}

cmd::Task take_screenshot(Controls& controls, std::string_view file) {
    controls.screenshot = file;
    return cmd::Task::without_timeout([](cmd::Elapsed elapsed) { return !elapsed.is_first_poll; });
}

void add_diagnostic_commands(cmd::Table& table) {
    table.begin_topic("Pictures and diagnostics");
    table.add({.name = "screenshot",
               .help = "Saves the frame. In chat it replaces no file. It cannot be used with "
                       "--headless; without a display, set "
                       "SDL_VIDEODRIVER=offscreen.",
               .arguments = {cmd::phrase("FILE.png")},
               .callers = cmd::Callers::only_player},
              take_screenshot);

    const auto add_for_frame = [&table](const char* name, const char* help) {
        table.add({.name = name,
                   .help = help,
                   .fixed_values = {name},
                   .callers = cmd::Callers::only_player},
                  [](Controls& controls, std::string_view action) { controls.note_press(action); });
    };
    add_for_frame("debug-overlay", "Shows or hides the debug overlay.");
    add_for_frame("copy-view", "Prints and copies the command line that brings back this view.");
    add_for_frame("freeze-view",
                  "Offline only: freezes what is visible and lets the eye fly, or ends that.");
}

} // namespace

const cmd::Table& all_commands() {
    static const cmd::Table all = [] {
        cmd::Table table = game::all_features().commands;
        add_key_commands(table);
        add_camera_commands(table);
        ui::add_commands(table);
        plugins::add_commands(table);
        add_diagnostic_commands(table);
        return table;
    }();
    return all;
}

} // namespace acdream::app
