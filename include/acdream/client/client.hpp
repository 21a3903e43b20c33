// One player: its login, its game, the landblocks that it keeps resident, and its clock.
// The window, tests and bots all call `advance`, then read the game and its events.
#pragma once

#include "acdream/client/session.hpp"
#include "acdream/game/game.hpp"

namespace acdream::client {

/// Landblocks kept resident on each side of the player's.
inline constexpr int default_view_radius = 5;

class Client {
public:
    /// The transport and the loader must outlive this.
    Client(net::Transport& transport, world::Loader& loader, LoginOptions login, double now,
           int view_radius = default_view_radius);

    /// Receives, adopts what has loaded, runs the ticks that are due, and sends.
    void advance(double now);

    /// Begins to leave. Keep calling `advance` until `has_ended`.
    void log_off(double now);

    /// Logs the character off, and goes back to the list of characters.
    void leave_world();

    void set_view_radius(int landblocks) { view_radius_ = landblocks; }

    /// For the choices at that list.
    [[nodiscard]] Session& session() { return session_; }

    /// For giving commands, while the player `is_in_world`. There is a new one for each stay.
    [[nodiscard]] game::Game& game() { return *game_; }

    /// Whether the player stands in the world, or did before the teleport now under way.
    [[nodiscard]] bool is_in_world() const;
    [[nodiscard]] bool has_ended() const { return session_.has_ended(); }

    /// One line that says what went wrong; empty if nothing has.
    [[nodiscard]] const std::string& failure() const;

    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const game::Game& game() const { return *game_; }
    [[nodiscard]] const world::World& world() const { return world_; }
    [[nodiscard]] const dat::Library& library() const { return loader_.assets().library(); }
    [[nodiscard]] const world::Region& region() const { return loader_.assets().region(); }
    [[nodiscard]] physics::Space space() const { return {world_, game_->obstacles()}; }

    /// What happened during the last `advance`.
    [[nodiscard]] std::span<const game::AnyEvent> all_events() const { return events_; }

    /// How much of the player's destination has loaded, from 0 to 1.
    [[nodiscard]] float loading_progress() const;

    /// The server's clock as of the last `advance`, which sets the time of day.
    [[nodiscard]] double game_time_s() const { return session_.game_time(now_).value_or(0); }

    /// How far the clock is between the last tick and the next, from 0 to 1.
    [[nodiscard]] float tick_fraction() const;

    // The first release's forms: `advance` after giving commands, and `all_events`.
    void advance(double now, std::span<const game::Command> commands);
    [[nodiscard]] std::span<const game::Event> events() const;

private:
    void run_due_ticks(double now);
    void watch_arrival(double now);
    void send_game_messages();

    Session session_;
    world::Loader& loader_;
    int view_radius_;
    world::World world_;
    std::unique_ptr<game::Game> game_; ///< A new one for each stay in the world.
    PooledVector<game::AnyEvent> events_;
    mutable std::shared_ptr<const std::vector<game::Event>> released_events_; ///< Made on demand.
    double now_;
    double ticks_due_ = 0;
    double last_playing_at_;
    bool has_arrived_ = false;
    std::string failure_;
};

} // namespace acdream::client
