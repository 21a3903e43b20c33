#include "acdream/app/display.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <cstdio>
#include <utility>

namespace acdream::app {
namespace {

constexpr std::array<std::pair<ViewAction, ui::HudPart>, 5> panel_keys{{
    {ViewAction::inventory, ui::HudPart::inventory},
    {ViewAction::attributes, ui::HudPart::attributes},
    {ViewAction::skills, ui::HudPart::skills},
    {ViewAction::settings, ui::HudPart::settings},
    {ViewAction::hide_interface, ui::HudPart::everything},
}};

glm::vec2 in_pixels(render::Size size) {
    return {size.width, size.height};
}

void print_controls(const std::vector<ui::ControlPlace>& controls) {
    std::string line = "[ui]";
    for (const ui::ControlPlace& control : controls) {
        line += fmt::format(" {} {} {};", control.x, control.y, printable(control.name));
    }
    fmt::print(stderr, "{}\n", line);
}

ui::Surroundings look_around(const Options& options) {
    ui::Surroundings surroundings{
        .dat_search = options.dat_dir ? profile::DatSearch{options.dat_dir}
                                      : profile::find_dat_folder(environment_variable),
        .importable_files = profile::find_importable_files(environment_variable),
        .read_clipboard = Window::clipboard,
        .write_clipboard = Window::copy_to_clipboard};
    if (options.probes_interface) {
        surroundings.report_controls = print_controls;
    }
    return surroundings;
}

} // namespace

Display::Display(const Options& options, Controls& controls, profile::Preferences* preferences)
    : controls_{controls}, preferences_{preferences != nullptr ? *preferences : usual_preferences_},
      window_{{options.width, options.height}, !options.simulates_time()},
      renderer_{Window::function_loader()}, may_fly_{!options.remote} {
    if (options.script) {
        return;
    }
    if (Window::found_no_display()) {
        throw Failure{ExitStatus::run_time_failure,
                      "there is no display to open a window on; --headless needs none"};
    }
    surroundings_ = look_around(options);
    hud_.emplace(surroundings_);
    door_.emplace(surroundings_);
    // Not for a script, whose pictures must be whole.
    renderer_.limit_uploads(render::usual_upload_bytes_per_frame);
}

void Display::show_progress(float share, std::string_view task) {
    if (hud_) {
        const render::Size size = window_.size();
        renderer_.draw(nullptr, size);
        renderer_.draw_overlay(hud_->progress(task, share, in_pixels(size)), size);
        window_.present();
    }
}

void Display::begin_visit(bool is_remote) {
    may_fly_ = !is_remote;
    debug_.reset();
    if (hud_) {
        hud_.emplace(surroundings_);
    }
}

const KeyMap& Display::key_map() {
    if (mapped_keys_ != preferences_.keys) {
        mapped_keys_ = preferences_.keys;
        key_map_ = key_map_of(mapped_keys_);
        controls_.release_all();
    }
    return key_map_;
}

bool Display::take_input(const client::Client& /*client*/, double now) {
    Listeners listeners{key_map()};
    if (hud_) {
        listeners.chat = &hud_->chat();
        listeners.interface = &queue_;
        listeners.is_pointer_taken = hud_->has_pointer() || (debug_ && debug_->has_pointer());
        listeners.is_keyboard_taken = hud_->has_keyboard();
    }
    const bool quits = std::exchange(requests_, {}).quits;
    return poll_input(controls_, listeners, now).quits || quits;
}

bool Display::take_door_input(double now) {
    requests_ = {};
    return poll_input(controls_, {.keys = key_map(), .interface = &queue_}, now).quits;
}

void Display::toggle_panels() {
    for (const auto& [action, part] : panel_keys) {
        if (controls_.take_press(action) && hud_) {
            hud_->toggle(part);
        }
    }
    if (controls_.take_press(ViewAction::debug_overlay)) {
        if (debug_) {
            debug_.reset();
        } else {
            debug_.emplace();
        }
    }
}

void Display::draw_hud(const client::Client& client, const scene::Scene* scene,
                       const ui::Input& input, double now) {
    const render::Size size = window_.size();
    const bool is_covered = debug_ && debug_->has_pointer();
    hud_->listen(client, now);
    const ui::HudFrame frame{client,
                             scene,
                             in_pixels(size),
                             now,
                             is_covered ? ui::Input{.stroke = input.stroke} : input,
                             objective_};
    renderer_.draw_overlay(hud_->draw(frame, preferences_, requests_), size);
    for (game::Command& command : std::exchange(requests_.commands, {})) {
        controls_.send(std::move(command));
    }
}

int Display::draw(const client::Client& client, const scene::Scene* scene, double now,
                  float seconds) {
    toggle_panels();
    const render::Size size = window_.size();
    const ui::Input input = queue_.take_frame();
    const render::FrameCounts counts = renderer_.draw(scene, size);
    if (hud_) {
        draw_hud(client, scene, input, now);
    }
    if (debug_ && scene != nullptr) {
        ui::DebugRequests requests;
        const ui::DebugFrame frame{client,  *scene,       in_pixels(size),  input.pointer,
                                   seconds, counts.draws, counts.triangles, may_fly_};
        renderer_.draw_overlay(debug_->update(frame, controls_.view_settings, requests), size);
        if (requests.toggles_freeze || requests.copies_view) {
            controls_.press(requests.copies_view ? ViewAction::copy_view : ViewAction::freeze_view);
        }
    }
    return counts.draws;
}

void Display::skip_frame(const client::Client& client, double now) {
    if (hud_) {
        hud_->listen(client, now);
    }
}

std::optional<ui::Wish> Display::draw_door(const scene::Scene* backdrop, ui::DoorFrame frame) {
    const render::Size size = window_.size();
    frame.screen_px = in_pixels(size);
    frame.input = queue_.take_frame();
    renderer_.draw(backdrop, size);
    std::optional<ui::Wish> wish;
    renderer_.draw_overlay(door().draw(frame, preferences_, wish), size);
    return wish;
}

void Display::tell(const std::string& text, double now) {
    if (hud_) {
        hud_->chat().add({text, protocol::ChatType::help}, now);
    }
}

} // namespace acdream::app
