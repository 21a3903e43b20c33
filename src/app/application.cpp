#include "acdream/app/application.hpp"

#include "acdream/app/clock.hpp"
#include "acdream/app/display.hpp"
#include "acdream/app/failure.hpp"
#include "acdream/app/screenshot.hpp"
#include "acdream/app/script_runner.hpp"
#include "acdream/app/stage.hpp"
#include "acdream/app/trace.hpp"
#include "acdream/app/view_command.hpp"
#include "acdream/core/log.hpp"
#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"
#include "acdream/scene/sky.hpp"

#include <cstdio>

namespace acdream::app {
namespace {

constexpr double usual_frames_per_s = 60;

/// The cap in a window, in case the driver does not wait for the display.
constexpr double most_window_frames_per_s = 300;

std::optional<Script> checked_script(const Options& options) {
    if (!options.script) {
        return std::nullopt;
    }
    Script script = read_script(*options.script);
    for (const ScriptLine& line : script) {
        if (options.headless && std::holds_alternative<step::Screenshot>(line.step)) {
            throw Failure{ExitStatus::bad_usage,
                          line.place + ": a screenshot needs a picture; in place of --headless, "
                                       "set SDL_VIDEODRIVER=offscreen"};
        }
    }
    return script;
}

Clock start_clock(const Options& options) {
    const bool is_played_by_hand = !options.headless && !options.script;
    const double rate = options.frames_per_s.value_or(is_played_by_hand ? most_window_frames_per_s
                                                                        : usual_frames_per_s);
    Clock clock{rate};
    if (options.simulates_time()) {
        clock.simulate(rate, options.jitters);
    }
    return clock;
}

int view_radius(const Options& options) {
    return options.view_radius.value_or(client::default_view_radius);
}

class Application {
public:
    Application(const Options& options, std::optional<Script> script)
        : options_{options}, files_{options,
                                    [this](float share, std::string_view task) {
                                        show_progress(share, task);
                                    }},
          stage_{options, files_}, clock_{start_clock(options)},
          client_{stage_.transport(), stage_.loader(), stage_.login(), clock_.now(),
                  view_radius(options)},
          builder_{options.view, stage_.loader()} {
        controls_.set_boom(options.boom);
        controls_.view_settings = options.view;
        controls_.view_settings.view_distance_m =
            static_cast<float>(view_radius(options)) * landblock_size_m;
        if (Display* shown = display()) {
            shown->use_region(files_.assets.region());
        }
        if (script) {
            runner_.emplace(std::move(*script), client_, controls_);
        }
        if (options.trace) {
            trace_.emplace(*options.trace);
        }
    }

    /// However it ends, the character is logged off first, so that the account is free again.
    void run() {
        try {
            while (is_playing()) {
                play_frame();
            }
            if (trace_) {
                trace_->finish();
            }
        } catch (...) {
            leave();
            throw;
        }
        leave();
        check_outcome();
    }

private:
    /// It opens when it is first needed, so that bad files are refused before any window shows.
    Display* display() {
        if (!display_ && !options_.headless) {
            display_ = std::make_unique<Display>(options_, controls_);
        }
        return display_.get();
    }

    void show_progress(float share, std::string_view task) {
        log::info("{:.0f}% {}", 100 * share, task);
        if (Display* shown = display()) {
            shown->show_progress(share, task);
        }
    }

    [[nodiscard]] bool is_playing() const {
        return !wants_to_quit_ && !was_interrupted() && client_.failure().empty() &&
               !client_.has_ended() && !(runner_ && runner_->has_finished());
    }

    void play_frame() {
        clock_.next_frame(display_ && display_->window().is_minimised());
        const double began_at = monotonic_seconds();
        take_input();
        advance(controls_.finish_frame(client_.game(), clock_.frame_s()));
        if (!display_ && !trace_ && controls_.view_settings.probes == scene::Probes{}) {
            return;
        }

        const std::optional<scene::Scene> scene = build_scene();
        if (scene) {
            diagnose(*scene);
        }
        const bool is_drawn = is_picture_wanted();
        const int draws = is_drawn ? draw(scene ? &*scene : nullptr) : 0;
        if (trace_ && scene) {
            const double cpu_ms = (monotonic_seconds() - began_at) * 1000;
            trace_->write(clock_.now(), client_, *scene, {draws, cpu_ms});
        }
        if (is_drawn) {
            display_->window().present();
        }
    }

    /// Where nobody is looking, only a screenshot or the trace's count of draws needs one.
    [[nodiscard]] bool is_picture_wanted() const {
        return display_ &&
               (!Window::is_offscreen() || trace_ || (runner_ && runner_->screenshot()));
    }

    void take_input() {
        wants_to_quit_ = display_ && display_->take_input(client_, clock_.now());
        if (runner_) {
            runner_->advance(clock_.now());
        }
    }

    void advance(std::span<const game::Command> commands) {
        stage_.advance(clock_.now());
        client_.advance(clock_.now(), commands);
        for (const game::Event& event : client_.events()) {
            if (const auto* line = std::get_if<game::ChatLine>(&event)) {
                fmt::print("{}\n", printable(trim(line->text)));
                std::fflush(stdout);
            } else if (std::holds_alternative<game::Arrived>(event)) {
                builder_.reseat_camera();
                log_arrival();
            }
        }
    }

    void log_arrival() const {
        if (const std::optional<Position> place = client_.game().whereabouts()) {
            log::info("arrived at {}", format_location(*place));
        }
    }

    [[nodiscard]] render::Size screen_size() const {
        return display_ ? display_->window().size() : render::Size{options_.width, options_.height};
    }

    std::optional<scene::Scene> build_scene() {
        if (!client_.is_in_world() || (runner_ && !runner_->has_started())) {
            return std::nullopt;
        }
        const render::Size size = screen_size();
        builder_.configure(controls_.view_settings);
        return builder_.build(
            client_.game(), client_.world(),
            {.tick_fraction = client_.tick_fraction(),
             .seconds = clock_.frame_s(),
             .boom = controls_.boom(),
             .aspect = static_cast<float>(size.width) / static_cast<float>(size.height),
             .game_time_s = client_.game_time_s(),
             .flight = controls_.flight()});
    }

    void diagnose(const scene::Scene& scene) {
        const Position& player = client_.game().player()->body.position;
        std::fputs(
            prober_.report(controls_.view_settings.probes, scene, client_.world(), player.cell)
                .c_str(),
            stderr);
        if (controls_.take_press(ViewAction::copy_view)) {
            copy_view(player);
        }
        if (controls_.take_press(ViewAction::freeze_view) && !options_.remote) {
            controls_.flight() ? controls_.end_flight() : controls_.begin_flight(scene.eye.forward);
        }
    }

    void copy_view(const Position& player) {
        if (display_ && controls_.flight()) {
            display_->tell("No command gives a frozen view. Press F6 first.", clock_.now());
            return;
        }
        const std::string command = command_line_for(
            {.dat_dir = options_.dat_dir,
             .start = player,
             .time_of_day =
                 scene::date_at(files_.assets.region().calendar, client_.game_time_s()).time,
             .width = screen_size().width,
             .height = screen_size().height,
             .view_radius = options_.view_radius,
             .boom = controls_.boom(),
             .view = controls_.view_settings});
        fmt::print("{}\n", command);
        std::fflush(stdout);
        if (display_) {
            Window::copy_to_clipboard(command);
            display_->tell("The command for this view is on the clipboard.", clock_.now());
        }
    }

    /// Returns the number of draw calls.
    int draw(const scene::Scene* scene) {
        const int draws = display_->draw(client_, scene, clock_.now(), clock_.frame_s());
        if (runner_ && runner_->screenshot()) {
            write_png(*runner_->screenshot(), render::Renderer::read_pixels(screen_size()));
        }
        return draws;
    }

    /// A server takes some seconds to let go. The window does not wait, nor does our own server.
    void leave() {
        display_.reset();
        if (!options_.remote) {
            clock_.simulate(game::ticks_per_second);
        }
        log::info("leaving the server");
        client_.log_off(clock_.now());
        while (!client_.has_ended()) {
            clock_.next_frame(true);
            advance({});
        }
    }

    void check_outcome() const {
        if (!client_.failure().empty()) {
            throw Failure{failure_status(), client_.failure()};
        }
        if (runner_ && !runner_->has_finished()) {
            throw Failure{ExitStatus::run_time_failure, "the script was stopped before its end"};
        }
    }

    [[nodiscard]] ExitStatus failure_status() const {
        if (client_.game().phase() == game::Phase::stranded) {
            return ExitStatus::bad_dat_files;
        }
        return client_.session().has_entered_world() ? ExitStatus::run_time_failure
                                                     : ExitStatus::login_failed;
    }

    const Options& options_;
    Controls controls_;
    std::unique_ptr<Display> display_;
    GameFiles files_;
    Stage stage_;
    Clock clock_;
    client::Client client_;
    scene::Builder builder_;
    scene::Prober prober_;
    std::optional<ScriptRunner> runner_;
    std::optional<Trace> trace_;
    bool wants_to_quit_ = false;
};

} // namespace

void play(const Options& options) {
    std::optional<Script> script = checked_script(options);
    catch_interrupts();
    Application{options, std::move(script)}.run();
}

} // namespace acdream::app
