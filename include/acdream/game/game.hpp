// One player's game: messages and commands in, messages and events out. It has no clock, socket
// or window, so the window, tests and bots all play the same one.
#pragma once

#include "acdream/game/chat.hpp"
#include "acdream/game/combat.hpp"
#include "acdream/game/inventory.hpp"
#include "acdream/game/reporter.hpp"

namespace acdream::game {

enum class Phase {
    awaiting_destination, ///< Entering, or a teleport has begun.
    loading,              ///< The destination's cells are on their way.
    playing,
    stranded, ///< The destination is not in the DAT files.
};

/// What the player has picked out.
struct Selection {
    ObjectId object;
    std::optional<float> health; ///< A creature's, from 0 to 1, once the server has said.
};

class Game {
public:
    explicit Game(world::Loader& loader);
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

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
    [[nodiscard]] const Inventory& inventory() const { return inventory_; }
    [[nodiscard]] const Combat& combat() const { return combat_; }
    [[nodiscard]] const rules::Tables& tables() const { return tables_; }
    [[nodiscard]] const rules::Sheet& sheet() const { return sheet_; }
    [[nodiscard]] const Selection& selection() const { return selection_; }

    /// Of the object being examined, once the server has answered.
    [[nodiscard]] const std::optional<protocol::Appraisal>& appraisal() const { return appraisal_; }

    /// The server's questions that wait for an answer, oldest first.
    [[nodiscard]] std::span<const protocol::Prompt> prompts() const { return prompts_; }

    [[nodiscard]] bool is_dead() const;

    /// From the player to an object. Both must stand in the world.
    [[nodiscard]] float distance_to(const Object& object) const;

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
    void on(const protocol::CreateObject& message);
    void on(const protocol::RebuildObject& message);
    void on(const protocol::Teleport& message);
    void on(const protocol::PositionUpdate& message);
    void on(const protocol::MotionUpdate& message);
    void on(const protocol::UseDone& message);
    void on(const protocol::Health& message);
    void on(const protocol::Appraisal& message);
    void on(const protocol::Prompt& message);
    void on(const protocol::PromptEnded& message);
    void on(const protocol::HeardTell& message);
    void on(const auto& /*other*/) {}

    void note_description(const protocol::ObjectDescription& description);
    void drive(const physics::Space& space, Object& player);
    void arrive(const physics::Space& space, Object& player);
    void send_requests(const Object& player);
    void note_sheet_change(const protocol::ServerMessage& message, std::int64_t experience_before);

    // These are in actions.cpp. They run only while the player stands in the world.
    void run(const Command& command);
    void run(const Press& press);
    void run(const Release& release);
    void run(const Face& face);
    void run(const GoTo& go);
    void run(const Say& say);
    void run(const Use& use);
    void run(const Activate& activate);
    void run(const Select& select);
    void run(const SelectNext& next);
    void run(const Examine& examine);
    void run(const Answer& answer);
    void run(const SetStance& stance);
    void run(const Attack& attack);
    void run(const SetPower& change);
    void run(const SetRepeating& change);
    void run(const Raise& raise);
    bool holds_weapon_we_cannot_use();

    rules::Tables tables_;
    rules::Sheet sheet_;
    Objects objects_;
    Inventory inventory_{objects_};
    Combat combat_;
    Selection selection_;
    ObjectId examined_;
    std::optional<protocol::Appraisal> appraisal_;
    std::vector<protocol::Prompt> prompts_;
    Correspondents correspondents_;
    ObjectId player_id_;
    Phase phase_ = Phase::awaiting_destination;
    Position destination_;
    bool owes_finished_loading_ = false;
    Driver driver_;
    Reporter reporter_;
    std::vector<Command> commands_;
    PooledVector<physics::Obstacle> obstacles_;
    physics::ObstacleIndex obstacle_index_; ///< Good only during a tick.
    std::vector<ObjectId> solid_ids_;       ///< Theirs, in order. These outlast a message.
    std::vector<ObjectId> uses_;            ///< To send at the end of the tick.
    Output output_;
};

} // namespace acdream::game
