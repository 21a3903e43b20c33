// The player's body: entering the world, teleports, walking, and telling the server of it.
#pragma once

#include "game/character/character.hpp"
#include "game/objects/changes.hpp"

#include "acdream/game/phase.hpp"
#include "acdream/game/reporter.hpp"

namespace acdream::game {

/// An event: the player has pressed a movement key, or set off for a point.
struct MovedOff {};

/// An event: a walk was getting nowhere, and has been given up.
struct WalkBlocked {};

/// An event: the player has not got to an object that the server sent it to.
struct ApproachFailed {};

/// An event, before any message: they come from a recording. The player then goes where the server
/// says, as other players do.
struct ReplayBegun {};

class Movement {
public:
    Movement(Objects& objects, Outbox& outbox, TickQueue& next_tick)
        : objects_{objects}, outbox_{outbox}, next_tick_{next_tick} {}

    static void add_handlers(Handlers& handlers);

    // These take effect in the next tick.
    void press(Control control);
    void release(Control control);
    void face(float heading_deg);
    void steer(float heading_deg); ///< As `face`, but quickly.
    void go_to(glm::vec2 point);
    void gesture(protocol::ShortCommand motion);

    /// Waits until no command is queued, and no turn or walk is going on.
    [[nodiscard]] cmd::Task until_idle() const;

    /// The same, but it also ends if another turn takes the last one's place, as one does in each
    /// frame while a camera key is held in first person.
    [[nodiscard]] cmd::Task until_turned() const;

    // The three parts of a tick. The second is only for a player who `has_arrived`.
    void begin_tick(const world::World& world);
    void move_player(const world::World& world);
    void end_tick(const world::World& world);

    /// Those whose barriers keep the player out.
    [[nodiscard]] std::vector<ObjectId>& closed_houses() { return closed_houses_; }
    [[nodiscard]] std::span<const ObjectId> closed_houses() const { return closed_houses_; }

    /// Sends the position if it has changed. Call it in a tick, before a request that needs reach.
    void report_position();

    /// Before logging off, so that the character is saved where it really stands.
    void report_last_position();

    [[nodiscard]] Phase phase() const { return phase_; }
    [[nodiscard]] const Driver& driver() const { return driver_; }

    /// Null unless the player stands in the world.
    [[nodiscard]] const Figure* player() const;

    /// Whether it is done with entering or teleporting, even to a cell that the files lack.
    [[nodiscard]] bool has_arrived() const;

    /// Whether it also stands there, and so can be moved.
    [[nodiscard]] bool is_in_control() const;

    // Game has the same, and describes them.
    [[nodiscard]] std::optional<Position> whereabouts() const;
    [[nodiscard]] bool is_settled() const;
    [[nodiscard]] bool is_teleporting() const {
        return phase_ == Phase::awaiting_destination || owes_finished_loading_;
    }
    [[nodiscard]] bool is_busy() const { return !next_tick_.is_empty() || driver_.has_goal(); }

    /// They point into figures, so they must be forgotten before a message changes those.
    [[nodiscard]] std::span<const physics::Obstacle> obstacles() const { return obstacles_; }
    void forget_obstacles() { obstacles_.clear(); }
    void refresh_obstacles();

private:
    void on(const PlayerCreated& created);
    void on(const PlayerRelocated& relocation);
    void on(const PlayerMotionOrdered& order);
    void on(const SheetChanged& changed, const Character& character);
    void on(const ReplayBegun& replay);
    void on(const protocol::Teleport& teleport);
    void on(const protocol::UseDone& done);

    [[nodiscard]] physics::Space space_in(const world::World& world) const;
    void arrive(const physics::Space& space, Object& player);
    void turn(const Goal& goal);
    void give_up_walk(ObjectId target);
    void fail_approach(ObjectId target);
    void require_ground() const;

    /// The object that the keys move. None in a replay.
    [[nodiscard]] ObjectId driven() const;

    Objects& objects_;
    Outbox& outbox_;
    TickQueue& next_tick_;
    Phase phase_ = Phase::awaiting_destination;
    Position destination_;
    bool owes_finished_loading_ = false;
    bool is_replay_ = false;
    ObjectId approached_; ///< The target of the server's last order to walk.
    int approach_ticks_ = 0;
    std::uint64_t turns_ordered_ = 0;
    std::vector<ObjectId> closed_houses_;
    Driver driver_;
    Reporter reporter_;
    PooledVector<physics::Obstacle> obstacles_;
    physics::ObstacleIndex obstacle_index_; ///< Good only during a tick.
    std::vector<ObjectId> solid_ids_; ///< Of the obstacles, in order. These outlast a message.
};

} // namespace acdream::game
