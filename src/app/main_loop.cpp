#include "app/main_loop.hpp"

#include "app/modes.hpp"
#include "core/heap.hpp"
#include "demo/guide/quest_guide.hpp"

#include "acdream/app/screenshot.hpp"
#include "acdream/core/log.hpp"
#include "acdream/core/platform.hpp"

#include <utility>

namespace acdream::app {
namespace {

/// A key or a click wakes a window that is drawn seldom, for so long.
constexpr double stays_awake_s = 1;

/// Each teleport leaves gaps in the heap, and over hours a headless client would grow by those. In
/// a window the pause would show.
constexpr double trims_heap_every_s = 5;

} // namespace

MainLoop::MainLoop(const Options& given, const Clock& frame_clock)
    : options{given}, clock{frame_clock}, awake_until_{stays_awake_s} {}

void MainLoop::run_frame() {
    // A suspended game's own server stops with it, and neither should think the other gone.
    clock.forgive_pauses(session() == nullptr || !session()->options().remote);
    clock.next_frame(!is_watched());
    const double began_at = monotonic_seconds();
    const double now = clock.now();

    take_input(now);
    if (login) {
        login->advance(now, controls, clock.frame_s());
    }
    if (login_flow) {
        login_flow->advance(now);
    }
    if (session() == nullptr && !login_flow) {
        return; // A new one could not be begun.
    }
    show_frame(now, began_at);
    if (sound) {
        play_sound(now);
    }
    if (settings) {
        apply_settings(now);
    }
    if (!display && began_at - trimmed_at_ > trims_heap_every_s) {
        trimmed_at_ = began_at;
        trim_heap();
    }
}

void MainLoop::run() {
    try {
        while (!is_over()) {
            run_frame();
        }
        diagnostics->finish();
        if (sound) {
            sound->finish(clock.now());
        }
    } catch (...) {
        leave();
        throw;
    }
    const bool had_login_screen = login_flow.has_value();
    leave();
    // With no screen that has shown it, a failure of the log-off itself counts too.
    if (login && login->failure()) {
        throw ShownFailure{*login->failure()};
    }
    if (const auto failure = had_login_screen ? std::nullopt : session()->failure()) {
        throw Failure{*failure};
    }
    if (script && !script->has_finished()) {
        throw Failure{ExitStatus::run_time_failure, "the script was stopped before its end"};
    }
}

bool MainLoop::is_over() const {
    if (wants_to_quit_ || was_interrupted()) {
        return true;
    }
    if (login_flow) {
        return login_flow->wants_to_quit();
    }
    return login->failure() || login->has_ended() || (script && script->has_finished());
}

bool MainLoop::is_at_login_screen() const {
    return login_flow && !(login && login->is_in_world());
}

void MainLoop::take_input(double now) {
    if (is_at_login_screen()) {
        controls.release_all(); // A `hold` ends with its game, and cannot release its own key.
        wants_to_quit_ = display->take_login_input(now);
    } else if (display) {
        wants_to_quit_ = display->take_input(session()->client(), now);
    }
    if (plugins) {
        run_plugins(now);
    }
    if (script) {
        script->advance(now);
    }
}

/// Plugins press the same keys as the player, but only while they run here.
void MainLoop::run_plugins(double now) {
    client::Client* client = session() != nullptr ? &session()->client() : nullptr;
    if (client == nullptr || !client->is_in_world()) {
        plugins->leave(client);
    } else {
        if (controls.movement_presses() != movement_presses_) {
            plugins->interrupt(controls.last_movement());
        }
        plugins->advance(*client, login->address(), now);
    }
    movement_presses_ = controls.movement_presses();
}

render::Size MainLoop::view_size() {
    return display ? display->window().size() : render::Size{options.width, options.height};
}

bool MainLoop::is_player_at_rest() {
    const game::Figure* player =
        session() != nullptr ? session()->client().game().player() : nullptr;
    return player != nullptr && player->previous.position == player->current.position;
}

/// If not, frames come slower than the game's ticks.
bool MainLoop::is_watched() {
    if (!display) {
        return options.frames_per_s || (plugins && plugins->is_any_acting()) ||
               diagnostics->wants_scenes() || !is_player_at_rest();
    }
    const Window& window = display->window();
    return !window.is_minimised() && (!settings || window.has_attention() ||
                                      clock.now() < awake_until_ || diagnostics->wants_scenes());
}

/// A player's window is drawn seldom while it is in the background, and never while minimised.
bool MainLoop::is_picture_due(double now) {
    if (!settings) {
        return true;
    }
    if (display->has_waiting_input()) {
        awake_until_ = now + stays_awake_s;
    }
    const double interval_s = 1.0 / settings->preferences().display.background_fps;
    return is_watched() || (!display->window().is_minimised() && undrawn_s_ >= interval_s);
}

void MainLoop::show_frame(double now, double began_at) {
    undrawn_s_ += clock.frame_s();
    const bool is_due = is_picture_due(now);
    if (is_due && !is_at_login_screen()) {
        show_world(now, began_at, std::exchange(undrawn_s_, 0));
        return;
    }
    if (session() != nullptr) {
        display->skip_frame(session()->client(), now);
    }
    if (is_due) {
        login_flow->draw(now, std::exchange(undrawn_s_, 0));
    }
}

void MainLoop::show_world(double now, double began_at, float seconds) {
    if (!display && std::exchange(controls.screenshot, std::nullopt)) {
        throw Failure{ExitStatus::run_time_failure, "a screenshot cannot be taken with --headless"};
    }
    if (!display && !diagnostics->wants_scenes()) {
        return;
    }
    if (login_flow) {
        login_flow->make_way_for_world();
    } else if (display && drawn_files != session()->files()) {
        display->use_region(session()->files()->assets.region());
        drawn_files = session()->files();
    }
    PlaySession& playing = *session();
    const std::optional<scene::Scene> scene =
        script && !script->has_started() ? std::nullopt
                                         : playing.build_scene(controls, view_size(), seconds);
    if (scene) {
        eye_ = scene->eye;
        controls.note_arm(glm::distance(scene->eye.position, scene->eye.pivot));
        diagnostics->diagnose(playing, *scene, display ? &*display : nullptr, now);
    }

    // Where nobody is looking, only a screenshot or the trace's count of draws needs a picture.
    const bool is_drawn =
        display && (!Window::is_offscreen() || diagnostics->is_traced() || controls.screenshot);
    if (is_drawn && !options.simulates_time()) {
        display->time_frame_from(began_at);
    }
    const int draws = is_drawn ? draw_world(scene ? &*scene : nullptr, now, seconds) : 0;
    if (scene) {
        diagnostics->trace(playing, *scene, now, draws, began_at);
    }
    if (is_drawn) {
        display->window().present();
    } else if (display) {
        display->skip_frame(playing.client(), now);
    }
    if (display && display->wants_to_leave_world()) {
        controls.release_all();
        controls.end_flight();
        playing.client().leave_world();
    }
}

/// Returns the number of draw calls.
int MainLoop::draw_world(const scene::Scene* scene, double now, float seconds) {
    const client::Client& client = session()->client();
    if (display->hud() != nullptr) {
        static const profile::Keys usual_keys = profile::usual_keys();
        const profile::Keys& keys = settings ? settings->preferences().keys : usual_keys;
        const bool has_quest = client.is_in_world() && !session()->files()->inhabitants.empty();
        display->show_objective(has_quest ? demogen::quest_objective(client.game(), keys) : "");
    }
    const int draws = display->draw(client, scene, now, seconds);
    if (controls.screenshot) {
        save_screenshot(now);
    }
    return draws;
}

/// A script writes exactly the file that it names, and ends if it cannot. A player's typing mistake
/// must neither replace a file nor end the game.
void MainLoop::save_screenshot(double now) {
    std::filesystem::path file = *std::exchange(controls.screenshot, std::nullopt);
    const dat::Pixels picture = render::Renderer::read_pixels(display->window().size());
    if (script) {
        write_png(file, picture);
        return;
    }
    if (file.extension() != ".png") {
        file += ".png";
    }
    try {
        if (std::filesystem::exists(file)) {
            throw std::runtime_error{file.string() + " already exists"};
        }
        write_png(file, picture);
        display->tell("Saved " + std::filesystem::absolute(file).string(), now);
    } catch (const std::runtime_error& error) {
        display->tell(fmt::format("No screenshot: {}.", error.what()), now);
    }
}

/// The camera is the listener, so it moves on even in a frame that is not drawn.
void MainLoop::play_sound(double now) {
    std::optional<camera::Eye> eye = std::exchange(eye_, std::nullopt);
    if (!eye && session() != nullptr && (!script || script->has_started())) {
        eye = session()->look(controls, view_size(), clock.frame_s());
    }
    sound->advance({.now = now,
                    .seconds = clock.frame_s(),
                    .session = session(),
                    .eye = eye,
                    .settings = settings ? settings->preferences().sound : profile::SoundSettings{},
                    .is_in_background = display && !display->window().has_keyboard(),
                    .has_pressed_button = display && display->has_pressed_button()});
}

void MainLoop::apply_settings(double now) {
    settings->apply(display->window(), controls, session(), now);
    for (const std::string& notice : settings->take_notices()) {
        announce(notice);
    }
}

void MainLoop::announce(const std::string& notice) {
    log::warn("{}", notice);
    display->tell(notice, clock.now());
    display->login_screen().tell(notice);
}

/// The window does not wait for the server.
void MainLoop::leave() {
    if (plugins) {
        plugins->leave(session() != nullptr ? &session()->client() : nullptr);
    }
    if (settings) {
        settings->save();
    }
    sound.reset();
    display.reset();
    login_flow.reset();
    if (session() != nullptr) {
        session()->end(clock);
    }
}

} // namespace acdream::app
