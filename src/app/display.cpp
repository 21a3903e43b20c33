#include "acdream/app/display.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <cstdio>
#include <utility>

namespace acdream::app {
namespace {

/// ImGui takes one frame to measure a new window, and another to add its scroll bars.
constexpr int frames_to_lay_out_panel = 2;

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

ui::Surroundings find_surroundings(const Options& options) {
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
    : controls_{controls},
      preferences_{preferences != nullptr ? *preferences : default_preferences_},
      window_{{options.width, options.height}, !options.simulates_time()},
      renderer_{Window::function_loader()}, may_fly_{!options.remote},
      is_scripted_{options.script.has_value()} {
    if (is_scripted_) {
        if (options.draws_interface) {
            controls_.context().provide(hud_.emplace());
        }
        return;
    }
    if (Window::found_no_display()) {
        throw Failure{ExitStatus::run_time_failure,
                      "there is no display to open a window on; --headless needs none"};
    }
    surroundings_ = find_surroundings(options);
    controls_.context().provide(hud_.emplace(surroundings_));
    login_screen_.emplace(surroundings_);
    // A script's screenshots must have every texture at once, so only here are uploads spread out.
    renderer_.limit_uploads(render::usual_upload_bytes_per_frame);
}

Display::~Display() {
    controls_.context().withdraw<ui::Hud>();
}

void Display::show_progress(float share, std::string_view task) {
    if (hud_) {
        const render::Size size = window_.size();
        renderer_.draw(nullptr, size);
        renderer_.draw_overlay(hud_->progress(task, share, in_pixels(size)), size);
        window_.present();
    }
}

void Display::begin_session(bool is_remote) {
    may_fly_ = !is_remote;
    debug_.reset();
    if (hud_) {
        hud_.emplace(surroundings_);
    }
}

InputRouting Display::routing_to_interface() {
    if (bound_keys_ != preferences_.keys) {
        bound_keys_ = preferences_.keys;
        bindings_ = bindings_of(bound_keys_);
        controls_.release_all();
    }
    return {bindings_, [this](ui::InputEvent event) {
                if (!is_scripted_) {
                    queue_.push(std::move(event));
                }
            }};
}

bool Display::take_input(const client::Client& /*client*/, double now) {
    InputRouting routing = routing_to_interface();
    if (!is_scripted_) {
        routing.is_in_world = true;
        routing.is_pointer_taken = hud_->has_pointer() || (debug_ && debug_->has_pointer());
        routing.is_keyboard_taken = hud_->has_keyboard();
        // The chat box is up to date only once the interface has seen every key.
        routing.is_chatting = queue_.is_empty() ? hud_->chat().draft().has_value() : is_chatting_;
    }
    const Input input = route_input(controls_, routing, now);
    is_chatting_ = routing.is_chatting;
    return std::exchange(requests_, {}).quits || input.quits;
}

bool Display::take_login_input(double now) {
    requests_ = {};
    is_chatting_ = false;
    InputRouting routing = routing_to_interface();
    return route_input(controls_, routing, now).quits;
}

void Display::toggle_debug_overlay() {
    if (debug_) {
        debug_.reset();
    } else {
        debug_.emplace();
    }
}

const scene::Overlay& Display::build_hud(const client::Client& client, const scene::Scene* scene,
                                         const ui::Input& input, double now) {
    const bool is_under_debug_panel = debug_ && debug_->has_pointer();
    const ui::Input keys_only{.stroke = input.stroke, .text = input.text};
    const ui::HudFrame frame{.client = client,
                             .scene = scene,
                             .screen_px = in_pixels(window_.size()),
                             .now = now,
                             .input = is_under_debug_panel ? keys_only : input,
                             .objective = objective_};
    const scene::Overlay& overlay = hud_->show(frame, preferences_, requests_);
    for (const cmd::Call& call : std::exchange(requests_.calls, {})) {
        controls_.run(call);
    }
    return overlay;
}

void Display::draw_hud(const client::Client& client, const scene::Scene* scene,
                       const ui::Input& input, double now) {
    hud_->listen(client, now);
    if (is_scripted_) {
        // A script may take its screenshot in the frame in which a panel opens.
        for (int frame = 0; frame < frames_to_lay_out_panel; ++frame) {
            build_hud(client, scene, input, now);
        }
    }
    renderer_.draw_overlay(build_hud(client, scene, input, now), window_.size());
}

int Display::draw(const client::Client& client, const scene::Scene* scene, double now,
                  float seconds) {
    if (controls_.take_press("debug-overlay")) {
        toggle_debug_overlay();
    }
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
            controls_.press(requests.copies_view ? "copy-view" : "freeze-view");
        }
    }
    return counts.draws;
}

void Display::skip_frame(const client::Client& client, double now) {
    if (!hud_) {
        return;
    }
    hud_->listen(client, now);
    if (is_scripted_) {
        // An offscreen script draws only its screenshots, but its panels must follow the game.
        build_hud(client, nullptr, {}, now);
    }
}

std::optional<ui::LoginRequest> Display::draw_login_screen(const scene::Scene* backdrop,
                                                           ui::LoginFrame frame) {
    const render::Size size = window_.size();
    frame.screen_px = in_pixels(size);
    frame.input = queue_.take_frame();
    renderer_.draw(backdrop, size);
    std::optional<ui::LoginRequest> request;
    renderer_.draw_overlay(login_screen().draw(frame, preferences_, request), size);
    return request;
}

void Display::tell(const std::string& text, double now) {
    if (hud_) {
        hud_->chat().add({text, protocol::ChatType::help}, now);
    }
}

} // namespace acdream::app
