// One player's game: messages and commands in, messages and events out. It has no clock, socket
// or window, so the window, tests and bots all play the same one.
#pragma once

#include "acdream/game/events.hpp"
#include "acdream/game/reporter.hpp"

namespace acdream::game {

enum class Phase {
    awaiting_destination, ///< Entering, or a teleport has begun.
    loading,              ///< The destination's cells are on their way.
    playing,
    stranded, ///< The destination is not in the DAT files.
};

class Game {
public:
    explicit Game(world::Loader& loader) : objects_{loader} {}

    void receive(const protocol::ServerMessage& message);

    /// It takes effect in the next tick.
    void command(Command command) { commands_.push_back(std::move(command)); }

    void tick(const world::World& world);

    /// Tells the server where the player really stands, so that it is saved there.
    void prepare_to_leave();

    [[nodiscard]] std::vector<protocol::ClientMessage> take_messages();
    [[nodiscard]] std::vector<Event> take_events();

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] ObjectId player_id() const { return player_id_; }
    [[nodiscard]] const Objects& objects() const { return objects_; }

    /// Null until the player first stands in the world.
    [[nodiscard]] const Figure* player() const;

    /// Where the player is, or is going: the place to keep resident.
    [[nodiscard]] std::optional<Position> whereabouts() const;

    /// Whether the player is playing, and the server has stopped hiding it after its arrival.
    [[nodiscard]] bool is_settled() const;

    /// Whether a command is waiting, or a turn or a walk that was asked for is still going on.
    [[nodiscard]] bool is_busy() const { return !commands_.empty() || driver_.has_goal(); }

    [[nodiscard]] const Driver& driver() const { return driver_; }

    /// As of the last tick. They last until the next message.
    [[nodiscard]] std::span<const physics::Obstacle> obstacles() const { return obstacles_; }

    /// Brings `obstacles` up to date. Call it after a run of messages.
    void refresh_obstacles();

    /// The nearest object in the world with that name, in any letter case. Null if none.
    [[nodiscard]] const Object* nearest_object(std::string_view name) const;

    /// The nearest object that can be used, within a short walk. Null if none.
    [[nodiscard]] const Object* nearest_usable_object() const;

private:
    void on(const protocol::YouAre& message);
    void on(const protocol::PlayerDescription& message);
    void on(const protocol::CreateObject& message);
    void on(const protocol::RebuildObject& message);
    void on(const protocol::Teleport& message);
    void on(const protocol::PositionUpdate& message);
    void on(const protocol::MotionUpdate& message);
    void on(const protocol::UseDone& message);
    void on(const auto& /*other*/) {}

    void note_description(const protocol::ObjectDescription& description);
    void drive(const physics::Space& space, Object& player);
    void arrive(const physics::Space& space, Object& player);
    void run(const Command& command, Object& player);
    void say(std::string_view text, const Object& player);

    Objects objects_;
    ObjectId player_id_;
    Phase phase_ = Phase::awaiting_destination;
    Position destination_;
    bool owes_finished_loading_ = false;
    Driver driver_;
    Reporter reporter_;
    std::vector<Command> commands_;
    std::vector<physics::Obstacle> obstacles_;
    std::vector<ObjectId> solid_ids_; ///< Theirs, in order. These outlast a message.
    std::vector<protocol::ClientMessage> outbox_;
    std::vector<Event> events_;
};

} // namespace acdream::game
