#include "acdream/app/play_session.hpp"

#include "app/replay/replay.hpp"
#include "core/console.hpp"
#include "game/status/daylight.hpp"

#include "acdream/core/log.hpp"
#include "acdream/core/text.hpp"
#include "acdream/scene/sky.hpp"

namespace acdream::app {

PlaySession::PlaySession(Options options, std::shared_ptr<GameFiles> files, double now)
    : options_{std::move(options)}, files_{std::move(files)}, link_{options_, *files_},
      client_{link_.transport(), link_.loader(), link_.login(), now,
              options_.view_radius.value_or(client::default_view_radius)},
      builder_{options_.view, link_.loader()} {}

void PlaySession::advance(double now) {
    link_.advance(now);
    if (Replay* replay = link_.replay()) {
        replay->advance(client_, now);
    }
    client_.advance(now);
    for (const game::AnyEvent& event : client_.all_events()) {
        const std::optional<Position> place = client_.game().whereabouts();
        if (const auto* arrival = event.as<game::Arrived>(); arrival != nullptr && place) {
            builder_.reseat_camera();
            if (!arrival->is_correction) {
                builder_.forget_last_place();
            }
            log::info("arrived at {}", format_location(*place));
        }
    }
}

void PlaySession::print_chat() const {
    for (const game::AnyEvent& event : client_.all_events()) {
        if (const auto* line = event.as<game::ChatLine>()) {
            print_line(StandardStream::output, printable(trim(line->text)));
        }
    }
    flush_console();
}

void PlaySession::await_list(Clock& clock) {
    while (client_.session().state() != client::SessionState::at_list && !client_.has_ended()) {
        clock.next_frame(true);
        advance(clock.now());
    }
}

scene::Settings PlaySession::with_view_distance(scene::Settings settings) const {
    settings.view_distance_m =
        static_cast<float>(options_.view_radius.value_or(client::default_view_radius)) *
        landblock_size_m;
    return settings;
}

void PlaySession::set_view_radius(int landblocks) {
    options_.view_radius = landblocks;
    client_.set_view_radius(landblocks);
}

std::optional<scene::Scene> PlaySession::build_scene(const Controls& controls, render::Size size,
                                                     float seconds) {
    if (!client_.is_in_world()) {
        return std::nullopt;
    }
    builder_.configure(with_view_distance(controls.view_settings));
    return builder_.build(client_.game(), client_.world(), moment(controls, size, seconds));
}

std::optional<camera::Eye> PlaySession::look(const Controls& controls, render::Size size,
                                             float seconds) {
    if (!client_.is_in_world()) {
        return std::nullopt;
    }
    builder_.configure(with_view_distance(controls.view_settings));
    return builder_.look(client_.game(), client_.world(), moment(controls, size, seconds));
}

scene::Moment PlaySession::moment(const Controls& controls, render::Size size,
                                  float seconds) const {
    constexpr float noon = 0.5F;
    const bool is_day_forced = client_.game().feature<game::Daylight>().is_forced;
    return {.tick_fraction = client_.tick_fraction(),
            .seconds = seconds,
            .boom = controls.boom(),
            .aspect = static_cast<float>(size.width) / static_cast<float>(size.height),
            .game_time_s = is_day_forced
                               ? scene::game_time_at(files_->assets.region().calendar, noon)
                               : client_.game_time_s(),
            .flight = controls.flight()};
}

void PlaySession::end(Clock& clock) {
    if (!options_.remote) {
        clock.simulate(game::ticks_per_second);
    }
    log::info("leaving the server");
    client_.log_off(clock.now());
    while (!client_.has_ended()) {
        clock.next_frame(true);
        advance(clock.now());
        print_chat();
    }
}

bool PlaySession::has_ended() const {
    return client_.has_ended() || (link_.replay() != nullptr && link_.replay()->has_ended());
}

std::optional<Failure> PlaySession::failure() const {
    if (client_.has_ended() && !link_.save_problem().empty()) {
        return Failure{ExitStatus::run_time_failure,
                       "the character was not saved: " + link_.save_problem()};
    }
    if (client_.failure().empty()) {
        return std::nullopt;
    }
    return Failure{client_.session().has_entered_world() ? ExitStatus::run_time_failure
                                                         : ExitStatus::login_failed,
                   client_.failure()};
}

} // namespace acdream::app
