#include "acdream/app/visit.hpp"

#include "acdream/core/log.hpp"
#include "acdream/core/text.hpp"

#include <cstdio>

namespace acdream::app {

Visit::Visit(Options options, std::shared_ptr<GameFiles> files, double now)
    : options_{std::move(options)}, files_{std::move(files)}, stage_{options_, *files_},
      client_{stage_.transport(), stage_.loader(), stage_.login(), now,
              options_.view_radius.value_or(client::default_view_radius)},
      builder_{options_.view, stage_.loader()} {}

void Visit::advance(double now, std::span<const game::Command> commands) {
    stage_.advance(now);
    client_.advance(now, commands);
    for (const game::Event& event : client_.events()) {
        const std::optional<Position> place = client_.game().whereabouts();
        if (std::holds_alternative<game::Arrived>(event) && place) {
            builder_.reseat_camera();
            log::info("arrived at {}", format_location(*place));
        }
    }
}

void Visit::print_chat() const {
    for (const game::Event& event : client_.events()) {
        if (const auto* line = std::get_if<game::ChatLine>(&event)) {
            fmt::print("{}\n", printable(trim(line->text)));
            std::fflush(stdout);
        }
    }
}

void Visit::await_list(Clock& clock) {
    while (client_.session().state() != client::SessionState::at_list && !client_.has_ended()) {
        clock.next_frame(true);
        advance(clock.now());
    }
}

scene::Settings Visit::with_view_distance(scene::Settings settings) const {
    settings.view_distance_m =
        static_cast<float>(options_.view_radius.value_or(client::default_view_radius)) *
        landblock_size_m;
    return settings;
}

void Visit::set_view_radius(int landblocks) {
    options_.view_radius = landblocks;
    client_.set_view_radius(landblocks);
}

std::optional<scene::Scene> Visit::build_scene(const Controls& controls, render::Size size,
                                               float seconds) {
    if (!client_.is_in_world()) {
        return std::nullopt;
    }
    builder_.configure(with_view_distance(controls.view_settings));
    return builder_.build(
        client_.game(), client_.world(),
        {.tick_fraction = client_.tick_fraction(),
         .seconds = seconds,
         .boom = controls.boom(),
         .aspect = static_cast<float>(size.width) / static_cast<float>(size.height),
         .game_time_s = client_.game_time_s(),
         .flight = controls.flight()});
}

void Visit::end(Clock& clock) {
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

std::optional<Failure> Visit::failure() const {
    if (client_.failure().empty()) {
        return std::nullopt;
    }
    if (client_.game().phase() == game::Phase::stranded) {
        return Failure{ExitStatus::bad_dat_files, client_.failure()};
    }
    return Failure{client_.session().has_entered_world() ? ExitStatus::run_time_failure
                                                         : ExitStatus::login_failed,
                   client_.failure()};
}

} // namespace acdream::app
