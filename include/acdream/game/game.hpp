// One player's game: messages and commands in, messages and events out. It has no clock, socket
// or window, so the window, tests and bots all play the same one.
#pragma once

#include "acdream/command/call.hpp"
#include "acdream/command/context.hpp"
#include "acdream/game/chat.hpp"
#include "acdream/game/combat.hpp"
#include "acdream/game/inventory.hpp"
#include "acdream/game/phase.hpp"
#include "acdream/game/reporter.hpp"
#include "acdream/game/selection.hpp"

namespace acdream::cmd {
class Shell;
}

namespace acdream::game {

class Game {
public:
    explicit Game(world::Loader& loader);
    ~Game();
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    /// Passes a message from the server to the features that subscribe to it.
    void handle(const protocol::AnyMessage& message);

    /// Starts a command, as a key or a click does. What it does to the world waits for a tick.
    void run(const cmd::Call& call);

    /// These take effect in the next tick.
    void press(Control control);
    void release(Control control);

    void tick(const world::World& world);

    /// Tells the server where the player really stands, so that it is saved there.
    void prepare_to_leave();

    [[nodiscard]] PooledVector<protocol::AnyMessage> take_all_messages();
    [[nodiscard]] PooledVector<AnyEvent> take_all_events();

    /// The state that a feature keeps, by its type.
    template <class State>
    [[nodiscard]] const State& feature() const {
        return context().get<State>();
    }

    [[nodiscard]] cmd::Shell& shell();
    [[nodiscard]] const cmd::Shell& shell() const;

    [[nodiscard]] Phase phase() const;
    [[nodiscard]] ObjectId player_id() const;
    [[nodiscard]] const Objects& objects() const;

    /// Null until the player first stands in the world.
    [[nodiscard]] const Figure* player() const;

    /// Where the player is, or is going: the place to keep resident.
    [[nodiscard]] std::optional<Position> whereabouts() const;

    /// Whether the player has arrived, and the server has stopped hiding it.
    [[nodiscard]] bool is_settled() const;

    /// Whether it is entering the world or on its way through a portal. A correction is neither.
    [[nodiscard]] bool is_teleporting() const;

    /// Whether a command is waiting, or a turn or a walk that was asked for is still going on.
    [[nodiscard]] bool is_busy() const;

    [[nodiscard]] const Driver& driver() const;
    [[nodiscard]] const Inventory& inventory() const;
    [[nodiscard]] const Combat& combat() const;
    [[nodiscard]] const rules::Tables& tables() const;
    [[nodiscard]] const rules::Sheet& sheet() const;
    [[nodiscard]] const Selection& selection() const;

    /// Of the object being examined, once the server has answered.
    [[nodiscard]] const std::optional<protocol::Appraisal>& appraisal() const;

    /// The server's questions that wait for an answer, oldest first.
    [[nodiscard]] std::span<const protocol::Prompt> prompts() const;

    [[nodiscard]] bool is_dead() const;

    /// From the player to an object. Both must stand in the world.
    [[nodiscard]] float distance_to(const Object& object) const;

    /// As of the last tick. They last until the next message.
    [[nodiscard]] std::span<const physics::Obstacle> obstacles() const;

    /// Brings `obstacles` up to date. Call it after a run of messages.
    void refresh_obstacles();

    /// The nearest object in the world with that name, in any letter case. Null if none.
    [[nodiscard]] const Object* nearest_object(std::string_view name) const;

    /// The nearest object that can be used, within a short walk. Null if none.
    [[nodiscard]] const Object* nearest_usable_object() const;

    // The first release's forms of `handle`, `run` and the two `take_all`.
    void receive(const protocol::ServerMessage& message);
    void command(Command command);
    [[nodiscard]] std::vector<protocol::ClientMessage> take_messages();
    [[nodiscard]] std::vector<Event> take_events();

private:
    struct Parts;

    [[nodiscard]] const cmd::Context& context() const;

    std::unique_ptr<Parts> parts_;
};

} // namespace acdream::game
