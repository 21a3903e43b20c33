#include "acdream/client/client.hpp"

#include "game/magic/spellbook.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::client {
namespace {

/// After a long frame the rest are dropped, so that catching up cannot make the next one longer.
constexpr double max_ticks_per_frame = 5;

/// A tick that is due but for rounding runs now, so that 60 frames always make 30 even ticks.
constexpr double tick_slack = 1e-6;

constexpr double arrival_timeout_s = 60;

} // namespace

Client::Client(net::Transport& transport, world::Loader& loader, LoginOptions login, double now,
               int view_radius)
    : session_{transport, std::move(login), now}, loader_{loader}, view_radius_{view_radius},
      game_{std::make_unique<game::Game>(loader)}, now_{now}, last_playing_at_{now} {}

void Client::advance(double now) {
    const PooledVector<protocol::AnyMessage> messages = session_.receive_messages(now);
    if (session_.state() == SessionState::at_list && game_->player_id()) {
        game_ = std::make_unique<game::Game>(loader_);
        has_arrived_ = false;
    }
    if (!messages.empty() && !game_->player_id()) {
        game_->handle(game::AccountNamed{session_.characters().account});
    }
    for (const protocol::AnyMessage& message : messages) {
        game_->handle(message);
    }
    if (!messages.empty()) {
        game_->refresh_obstacles();
    }
    if (const std::optional<Position> place = game_->whereabouts()) {
        if (session_.fetch_cells_around(place->cell, view_radius_)) {
            world_.look_again();
        }
        world_.keep_in_sight_of(place->cell, view_radius_, loader_);
    }
    if (session_.state() == SessionState::in_world) {
        run_due_ticks(now);
        watch_arrival(now);
    } else {
        last_playing_at_ = now;
    }
    now_ = now;
    events_ = game_->take_all_events();
    released_events_.reset();
    send_game_messages();
    session_.flush(now);
}

void Client::run_due_ticks(double now) {
    ticks_due_ += std::max(0.0, now - now_) * game::ticks_per_second;
    const double whole = std::floor(ticks_due_ + tick_slack);
    ticks_due_ -= whole;
    for (int tick = 0; tick < static_cast<int>(std::min(whole, max_ticks_per_frame)); ++tick) {
        game_->tick(world_);
    }
}

void Client::watch_arrival(double now) {
    if (!is_arriving(game_->phase()) && game_->player() != nullptr) {
        has_arrived_ = true;
        last_playing_at_ = now;
    } else if (session_.patch_progress()) {
        last_playing_at_ = now;
    } else if (now - last_playing_at_ > arrival_timeout_s) {
        failure_ = fmt::format("the server named no destination within {} s; log in again",
                               arrival_timeout_s);
        log_off(now);
    }
}

void Client::send_game_messages() {
    for (const protocol::AnyMessage& message : game_->take_all_messages()) {
        session_.send_message(message);
    }
}

void Client::log_off(double now) {
    game_->prepare_to_leave();
    send_game_messages();
    session_.log_off(now);
}

void Client::leave_world() {
    game_->prepare_to_leave();
    send_game_messages();
    session_.leave_world();
}

bool Client::is_in_world() const {
    return session_.state() == SessionState::in_world && has_arrived_ && game_->player() != nullptr;
}

const std::string& Client::failure() const {
    return failure_.empty() ? session_.failure() : failure_;
}

float Client::loading_progress() const {
    if (const std::optional<float> patched = session_.patch_progress()) {
        return *patched;
    }
    const std::optional<Position> place = game_->whereabouts();
    const bool knows_where = place && game_->phase() != game::Phase::awaiting_destination;
    return knows_where ? world_.progress_around(landblock_of(place->cell)) : 0;
}

float Client::tick_fraction() const {
    return static_cast<float>(std::clamp(ticks_due_, 0.0, 1.0));
}

} // namespace acdream::client
