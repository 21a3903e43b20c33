#include "acdream/app/display.hpp"

#include "app/input/gamepad.hpp"
#include "core/console.hpp"

#include "acdream/app/failure.hpp"
#include "acdream/core/log.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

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
    print_line(StandardStream::error, line);
}

ui::Surroundings find_surroundings(const Options& options) {
    ui::Surroundings surroundings{
        .dat_search = options.dat_dir ? profile::DatSearch{options.dat_dir}
                                      : profile::find_dat_folder(environment_variable),
        .importable_files = profile::find_importable_files(environment_variable),
        .read_clipboard = Window::clipboard,
        .write_clipboard = Window::copy_to_clipboard,
        .config_folder = config_folder(),
        .data_folder = data_folder()};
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
      renderer_{Window::function_loader()}, given_preset_{options.quality},
      saved_preset_{preferences_.display.quality}, may_fly_{!options.remote},
      is_scripted_{options.script.has_value()} {
    if (is_scripted_ || preferences == nullptr) {
        given_preset_ = given_preset_.value_or(profile::Preset::medium);
    }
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
    gamepad_ = std::make_unique<Gamepad>();
    // A script's screenshots must have every texture at once, so only here are uploads spread out.
    renderer_.limit_uploads(render::usual_upload_bytes_per_frame);
}

Display::~Display() {
    controls_.context().withdraw<ui::Hud>();
}

profile::Preset Display::preset() const {
    return given_preset_.value_or(trial_ ? trial_->preset() : preferences_.display.quality);
}

void Display::apply_quality() {
    const profile::DisplaySettings& display = preferences_.display;
    if (display.quality != saved_preset_) {
        given_preset_.reset();
    }
    if (given_preset_ || display.quality != profile::Preset::automatic) {
        trial_.reset();
    } else if (!trial_) {
        trial_.emplace(render::Renderer::driver_name(), render::Renderer::is_software());
    }
    render::Quality quality = quality_of(preset());
    quality.brightness = display.brightness;
    quality.scale = preset() == profile::Preset::low ? scale_.value() : 1;
    renderer_.set_quality(quality);
    ask_for_effects(preset(), controls_.view_settings);
}

/// A preset that the driver refuses counts as too slow.
render::FrameCounts Display::draw_world(const scene::Scene* scene) {
    try {
        apply_quality();
        return renderer_.draw(scene, window_.size());
    } catch (const render::GraphicsError& error) {
        if (given_preset_ || preset() <= profile::Preset::medium) {
            throw;
        }
        log::warn("{}", error.what());
        if (trial_) {
            trial_->step_down();
        } else {
            preferences_.display.quality = profile::Preset::medium;
            tell("Your graphics driver refused that quality, so it is now Medium.", 0);
        }
        return draw_world(scene);
    }
}

void Display::note_frame_time(double began_at, const scene::Scene& scene, bool is_loading) {
    // A software renderer shares the processor with the game, so all of the frame counts.
    const double gpu_s = renderer_.stop_timer();
    const double seconds = render::Renderer::is_software() ? monotonic_seconds() - began_at : gpu_s;
    if (is_loading) {
        return;
    }
    if (!trial_) {
        scale_.note_frame(seconds);
        return;
    }
    trial_->note_frame(seconds, !is_indoors(scene.eye.arm_end.cell));
    if (trial_->is_over()) {
        preferences_.display.quality = trial_->preset();
        log::info("chose the {} quality preset", name_of(trial_->preset()));
        if (trial_->preset() == profile::Preset::low) {
            tell("The picture is set to Low, to keep it smooth. Medium, in Settings, is sharper.",
                 0);
        }
    }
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

Input Display::route(InputRouting& routing, bool is_panel_open, double now) {
    routing.drag = &drag_;
    routing.gamepad = gamepad_.get();
    if (gamepad_) {
        gamepad_->begin_frame(in_pixels(window_.size()), is_panel_open);
    }
    return route_input(controls_, routing, now);
}

void Display::offer_camera_style() {
    if (!std::exchange(preferences_.view.was_style_offered, true)) {
        hud_->offer_camera_style();
    }
}

bool Display::take_input(const client::Client& client, double now) {
    InputRouting routing = routing_to_interface();
    if (!is_scripted_) {
        routing.is_in_world = true;
        routing.is_pointer_taken = hud_->has_pointer() || (debug_ && debug_->has_pointer());
        routing.is_keyboard_taken = hud_->has_keyboard();
        routing.claimed_keys = hud_->claimed_keys();
        // The chat box is up to date only once the interface has seen every key.
        routing.is_chatting = queue_.is_empty() ? hud_->chat().draft().has_value() : is_chatting_;
        if (client.game().is_settled()) {
            offer_camera_style();
        }
    }
    const bool is_panel_open = hud_ && (hud_->has_open_panel() || !client.game().prompts().empty());
    const Input input = route(routing, is_panel_open, now);
    if (const auto notice = gamepad_ ? gamepad_->take_notice() : std::nullopt) {
        tell(*notice, now);
    }
    is_chatting_ = routing.is_chatting;
    return std::exchange(requests_, {}).quits || input.quits;
}

bool Display::take_login_input(double now) {
    requests_ = {};
    is_chatting_ = false;
    InputRouting routing = routing_to_interface();
    transition_ = {};
    return route(routing, true, now).quits;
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
    const std::optional<double> began_at = std::exchange(frame_began_at_, std::nullopt);
    const bool is_timed = began_at && scene != nullptr && client.game().is_settled() &&
                          (trial_ || preset() == profile::Preset::low);
    if (is_timed) {
        renderer_.start_timer();
    }
    const render::FrameCounts counts = draw_world(scene);
    transition_.listen(client, now);
    // A script's lone screenshot after a teleport must show the new place, and not the old.
    if (!is_scripted_ || controls_.screenshot) {
        transition_.keep_picture(renderer_, size, now);
    }
    if (const std::optional<render::Veil> veil = transition_.veil(now)) {
        renderer_.draw_veil(*veil);
    }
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
    if (is_timed) {
        note_frame_time(*began_at, *scene, counts.deferred > 0);
    }
    return counts.draws;
}

void Display::skip_frame(const client::Client& client, double now) {
    transition_.listen(client, now);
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
    draw_world(backdrop);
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
