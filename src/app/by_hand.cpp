#include "backdrop.hpp"
#include "frames.hpp"
#include "live_settings.hpp"
#include "login.hpp"
#include "modes.hpp"

#include "acdream/app/quest_guide.hpp"
#include "acdream/core/log.hpp"
#include "acdream/core/platform.hpp"

#include <utility>

namespace acdream::app {
namespace {

constexpr std::string_view offline_name = "Larkmead, offline";

/// A key or a click wakes a window that is drawn seldom, for so long.
constexpr double stays_awake_s = 1;

/// Whether the command line has already said where to go.
bool skips_title(const Options& options) {
    return options.remote || options.has_dat_dir || options.start || options.trace ||
           !options.character.empty();
}

class PlayByHand {
public:
    explicit PlayByHand(const Options& options)
        : given_{options}, settings_{options}, options_{settings_.complete(options)},
          // Files that were named are refused before any window shows.
          named_files_{options.dat_dir && skips_title(options)
                           ? std::make_shared<GameFiles>(options)
                           : nullptr},
          display_{std::in_place, options_, controls_, &settings_.preferences()},
          frames_{options, controls_},
          clock_{options.frames_per_s.value_or(most_window_frames_per_s)} {
        controls_.set_boom(options_.boom);
        controls_.view_settings = options_.view;
        if (skips_title(options)) {
            log_in_as_told();
        }
    }

    /// However it ends, the character is logged off first.
    void run() {
        try {
            while (!wants_to_quit_ && !was_interrupted()) {
                play_frame();
            }
            frames_.finish();
        } catch (...) {
            leave();
            throw;
        }
        leave();
        if (login_ && login_->failure()) {
            throw Failure{*login_->failure()};
        }
    }

private:
    void play_frame() {
        clock_.next_frame(!is_watched());
        const double began_at = monotonic_seconds();
        const double now = clock_.now();
        wants_to_quit_ = is_in_world() ? display_->take_input(visit()->client(), now)
                                       : display_->take_door_input(now);
        advance_login(now);
        if (backdrop_) {
            backdrop_->advance(now);
        }

        if (!is_picture_due(now)) {
            skip_frame(now);
        } else if (is_in_world()) {
            draw_world(now, began_at);
        } else {
            skip_frame(now);
            draw_door(now);
        }
        settings_.apply(display_->window(), controls_, visit(), now);
        for (const std::string& notice : settings_.take_notices()) {
            log::warn("{}", notice);
            display_->tell(notice, now);
            display_->door().tell(notice);
        }
    }

    [[nodiscard]] Visit* visit() { return login_ ? login_->visit() : nullptr; }
    [[nodiscard]] bool is_in_world() const { return login_ && login_->is_in_world(); }

    void advance_login(double now) {
        if (!login_) {
            return;
        }
        login_->advance(now, controls_, clock_.frame_s());
        if (unproven_ && login_->is_at_list()) {
            profile::remember_login(settings_.preferences(), unproven_->server, unproven_->account);
            unproven_.reset();
        }
        if (login_->is_over()) {
            end_login();
        }
    }

    [[nodiscard]] bool is_watched() {
        const Window& window = display_->window();
        return !window.is_minimised() &&
               (window.has_attention() || clock_.now() < awake_until_ || frames_.wants_scenes());
    }

    bool is_picture_due(double now) {
        if (display_->has_waiting_input()) {
            awake_until_ = now + stays_awake_s;
        }
        const double interval_s = 1.0 / settings_.preferences().display.background_fps;
        return is_watched() ||
               (!display_->window().is_minimised() && now - drawn_at_ >= interval_s);
    }

    void skip_frame(double now) {
        if (visit() != nullptr) {
            display_->skip_frame(visit()->client(), now);
        }
    }

    float seconds_since_drawn(double now) {
        return static_cast<float>(now - std::exchange(drawn_at_, now));
    }

    void draw_from(const std::shared_ptr<GameFiles>& files) {
        if (files != drawn_files_) {
            display_->use_region(files->assets.region());
            drawn_files_ = files;
        }
    }

    void draw_world(double now, double began_at) {
        Visit& here = *visit();
        backdrop_.reset();
        draw_from(here.files());
        const float seconds = seconds_since_drawn(now);
        const std::optional<scene::Scene> scene =
            here.build_scene(controls_, display_->window().size(), seconds);
        if (scene) {
            frames_.diagnose(here, *scene, &*display_, now);
        }
        const bool has_quest = !here.files()->inhabitants.empty();
        display_->show_objective(
            has_quest ? quest_objective(here.client().game(), settings_.preferences().keys) : "");
        const int draws = display_->draw(here.client(), scene ? &*scene : nullptr, now, seconds);
        if (scene) {
            frames_.trace(here, *scene, now, draws, began_at);
        }
        display_->window().present();
        if (display_->wants_to_leave_world()) {
            controls_.release_all();
            controls_.end_flight();
            here.client().leave_world();
        }
    }

    /// A login that goes straight into the world is not kept waiting for a backdrop.
    std::optional<scene::Scene> build_backdrop(double now) {
        if (!backdrop_ && (!login_ || login_->failure() || login_->is_at_list())) {
            backdrop_.emplace(demo_files(), now);
        }
        if (!backdrop_) {
            return std::nullopt;
        }
        const std::optional<ui::Preview> preview = display_->door().preview();
        if (preview && visit() != nullptr) {
            backdrop_->preview(*preview, visit()->loader());
        } else {
            backdrop_->end_preview();
        }
        draw_from(backdrop_->files());
        return backdrop_->build_scene(display_->window().size(), now, seconds_since_drawn(now));
    }

    void draw_door(double now) {
        const std::optional<scene::Scene> scene = build_backdrop(now);
        drawn_at_ = now;
        const std::optional<ui::Wish> wish =
            display_->draw_door(scene ? &*scene : nullptr,
                                {.login = login_ ? std::optional{login_->state()} : std::nullopt,
                                 .now = now,
                                 .darkness = scene ? backdrop_->darkness(now) : 1});
        display_->window().present();
        if (wish) {
            grant(*wish, now);
        }
    }

    void grant(const ui::Wish& wish, double now) {
        if (std::holds_alternative<ui::wish::Quit>(wish)) {
            wants_to_quit_ = true;
        } else if (std::holds_alternative<ui::wish::PlayOffline>(wish)) {
            begin_login(fresh_options(), std::string{offline_name}, demo_files());
        } else if (const auto* log_in = std::get_if<ui::wish::LogIn>(&wish)) {
            log_in_to(*log_in);
        } else if (std::holds_alternative<ui::wish::GoBack>(wish)) {
            login_->leave(now);
        } else if (std::holds_alternative<ui::wish::TryAgain>(wish)) {
            end_preview();
            login_->try_again();
        } else {
            login_->grant(wish);
        }
    }

    /// For a login that the command line has not spoken of.
    [[nodiscard]] Options fresh_options() const {
        return settings_.complete({.time_of_day = given_.time_of_day,
                                   .view_radius = given_.view_radius,
                                   .stops_at_list = true});
    }

    void log_in_to(const ui::wish::LogIn& wish) {
        Options options = fresh_options();
        options.remote = {wish.server.host, wish.server.port, wish.account, wish.password};
        options.dat_dir = wish.server.dat_folder.empty() ? given_.dat_dir : wish.server.dat_folder;
        begin_login(std::move(options), wish.server.name, nullptr);
        unproven_ = {wish.server, wish.account};
    }

    void log_in_as_told() {
        Options options = options_;
        options.stops_at_list = options.remote || !options.character.empty();
        if (options.remote) {
            const std::string name =
                fmt::format("{}:{}", options.remote->host, options.remote->port);
            begin_login(std::move(options), name, named_files_);
        } else {
            begin_login(std::move(options), named_files_ ? "Offline" : std::string{offline_name},
                        named_files_ ? named_files_ : demo_files());
        }
    }

    void begin_login(Options options, std::string server_name, std::shared_ptr<GameFiles> files) {
        login_.emplace(std::move(options), std::move(server_name), std::move(files));
        display_->begin_visit(login_->is_remote());
    }

    /// The preview reads from the visit's files, and so must go first.
    void end_preview() {
        if (backdrop_) {
            backdrop_->end_preview();
        }
    }

    void end_login() {
        end_preview();
        login_.reset();
        unproven_.reset();
    }

    std::shared_ptr<GameFiles> demo_files() {
        std::shared_ptr<GameFiles> files = demo_files_.lock();
        if (!files) {
            files =
                std::make_shared<GameFiles>(Options{}, [this](float share, std::string_view task) {
                    display_->show_progress(share, task);
                });
            demo_files_ = files;
        }
        return files;
    }

    /// The window does not wait for the server.
    void leave() {
        settings_.save();
        display_.reset();
        backdrop_.reset();
        if (visit() != nullptr) {
            visit()->end(clock_);
        }
    }

    const Options& given_;
    LiveSettings settings_;
    Options options_;
    Controls controls_;
    std::shared_ptr<GameFiles> named_files_;
    std::weak_ptr<GameFiles> demo_files_;
    std::shared_ptr<GameFiles> drawn_files_; ///< The renderer points into these.
    std::optional<Display> display_;
    Frames frames_;
    Clock clock_;
    std::optional<Login> login_;
    std::optional<ui::wish::LogIn> unproven_; ///< It is saved only if it works: it may be mistyped.
    std::optional<Backdrop> backdrop_;
    double drawn_at_ = 0;
    double awake_until_ = stays_awake_s;
    bool wants_to_quit_ = false;
};

} // namespace

void play_by_hand(const Options& options) {
    catch_interrupts();
    PlayByHand{options}.run();
}

} // namespace acdream::app
