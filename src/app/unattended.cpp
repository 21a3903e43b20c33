#include "frames.hpp"
#include "modes.hpp"

#include "acdream/app/screenshot.hpp"
#include "acdream/app/script_runner.hpp"
#include "acdream/core/log.hpp"
#include "acdream/core/platform.hpp"

namespace acdream::app {
namespace {

constexpr double usual_frames_per_s = 60;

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
    const double rate = options.frames_per_s.value_or(usual_frames_per_s);
    Clock clock{rate};
    if (options.simulates_time()) {
        clock.simulate(rate, options.jitters);
    }
    return clock;
}

/// With nothing to see, only the landblocks that a server tells of need be kept.
Options with_least_radius(Options options) {
    if (options.headless && !options.trace && options.view.probes == scene::Probes{}) {
        options.view_radius = options.view_radius.value_or(1);
    }
    return options;
}

class UnattendedPlay {
public:
    UnattendedPlay(const Options& options, std::optional<Script> script)
        : options_{options},
          files_{std::make_shared<GameFiles>(
              options, [this](float share, std::string_view task) { show_progress(share, task); })},
          clock_{start_clock(options)}, visit_{with_least_radius(options), files_, clock_.now()},
          frames_{options, controls_} {
        controls_.set_boom(options.boom);
        controls_.view_settings = options.view;
        if (Display* shown = display()) {
            shown->use_region(files_->assets.region());
        }
        if (script) {
            runner_.emplace(std::move(*script), visit_.client(), controls_);
        }
    }

    /// However it ends, the character is logged off first.
    void run() {
        try {
            while (is_playing()) {
                play_frame();
            }
            frames_.finish();
        } catch (...) {
            leave();
            throw;
        }
        leave();
        if (const std::optional<Failure> failure = visit_.failure()) {
            throw Failure{*failure};
        }
        if (runner_ && !runner_->has_finished()) {
            throw Failure{ExitStatus::run_time_failure, "the script was stopped before its end"};
        }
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
        const client::Client& client = visit_.client();
        return !wants_to_quit_ && !was_interrupted() && client.failure().empty() &&
               !client.has_ended() && !(runner_ && runner_->has_finished());
    }

    void play_frame() {
        clock_.next_frame(display_ && display_->window().is_minimised());
        const double began_at = monotonic_seconds();
        const double now = clock_.now();
        wants_to_quit_ = display_ && display_->take_input(visit_.client(), now);
        if (runner_) {
            runner_->advance(now);
        }
        visit_.advance(now, controls_.finish_frame(visit_.client().game(), clock_.frame_s()));
        visit_.print_chat();
        if (!display_ && !frames_.wants_scenes()) {
            return;
        }

        const std::optional<scene::Scene> scene = build_scene();
        if (scene) {
            frames_.diagnose(visit_, *scene, display_.get(), now);
        }
        const bool is_drawn = is_picture_wanted();
        const int draws = is_drawn ? draw(scene ? &*scene : nullptr) : 0;
        if (scene) {
            frames_.trace(visit_, *scene, now, draws, began_at);
        }
        if (is_drawn) {
            display_->window().present();
        }
    }

    /// Where nobody is looking, only a screenshot or the trace's count of draws needs one.
    [[nodiscard]] bool is_picture_wanted() const {
        return display_ && (!Window::is_offscreen() || frames_.is_traced() ||
                            (runner_ && runner_->screenshot()));
    }

    [[nodiscard]] render::Size screen_size() const {
        return display_ ? display_->window().size() : render::Size{options_.width, options_.height};
    }

    std::optional<scene::Scene> build_scene() {
        if (runner_ && !runner_->has_started()) {
            return std::nullopt;
        }
        return visit_.build_scene(controls_, screen_size(), clock_.frame_s());
    }

    /// Returns the number of draw calls.
    int draw(const scene::Scene* scene) {
        const int draws = display_->draw(visit_.client(), scene, clock_.now(), clock_.frame_s());
        if (runner_ && runner_->screenshot()) {
            write_png(*runner_->screenshot(), render::Renderer::read_pixels(screen_size()));
        }
        return draws;
    }

    /// The window does not wait for the server.
    void leave() {
        display_.reset();
        visit_.end(clock_);
    }

    const Options& options_;
    Controls controls_;
    std::unique_ptr<Display> display_;
    std::shared_ptr<GameFiles> files_;
    Clock clock_;
    Visit visit_;
    Frames frames_;
    std::optional<ScriptRunner> runner_;
    bool wants_to_quit_ = false;
};

} // namespace

void play_unattended(const Options& options) {
    std::optional<Script> script = checked_script(options);
    catch_interrupts();
    UnattendedPlay{options, std::move(script)}.run();
}

} // namespace acdream::app
