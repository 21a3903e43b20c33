#include "acdream/game/reporter.hpp"

#include "game/outbox.hpp"

namespace acdream::game {
namespace {

namespace command = protocol::command;

constexpr int ticks_between_reports = ticks_per_second;

/// The server is waiting for the player to come within reach, so it hears more often.
constexpr int ticks_between_approach_reports = ticks_per_second / 5;

/// The high half that all stances share.
constexpr std::uint32_t stance_prefix = 0x80000000;

protocol::HeldCommand held(int direction, std::uint32_t positive, std::uint32_t negative) {
    if (direction == 0) {
        return {};
    }
    return {.command = direction > 0 ? positive : negative};
}

protocol::MoveToState state_of(const Keys& keys, const Object& player) {
    const anim::Command stance = player.motion.stance;
    return {.hold_key = keys.runs ? protocol::HoldKey::run : protocol::HoldKey::none,
            .stance = stance != 0 ? stance_prefix | stance : command::stance_peace,
            .forward = held(keys.forward, command::walk_forward, command::walk_backward),
            .sidestep = held(keys.sidestep, command::sidestep_right, command::sidestep_left),
            .turn = held(keys.turn, command::turn_right, command::turn_left),
            .grounded = player.figure->body.is_grounded(),
            .charging_standing_jump = keys.charges_standing_jump};
}

protocol::PositionReport report_of(const Object& player, const Position& position) {
    const protocol::ObjectCounters& counters = player.description.physics.counters;
    return {position, counters.instance, counters.control, counters.teleport, counters.force};
}

} // namespace

void Reporter::restart(const Position& position) {
    *this = {};
    reported_ = position;
    last_tick_ = position;
}

protocol::PositionReport Reporter::take_report(const Object& player, Outbox& outbox) {
    const physics::Body& body = player.figure->body;
    const Position& position = body.position;
    const LandblockId block = landblock_of(position.cell);

    // ACE drops a step from a room straight into a room of another landblock.
    if (is_indoors(position.cell) && is_indoors(reported_.cell) &&
        block != landblock_of(reported_.cell)) {
        if (const auto land = land_cell_at(block, position.frame.origin)) {
            const Position between = position_in(*land, block, position.frame);
            outbox.send(
                protocol::AutonomousPosition{report_of(player, between), body.is_grounded()});
        }
    }
    reported_ = position;
    return report_of(player, position);
}

void Reporter::flush(const Object& player, Outbox& outbox) {
    const physics::Body& body = player.figure->body;
    ticks_since_report_ = 0; // Sent now or earlier, what the server has is up to date.
    if (body.position != reported_) {
        const protocol::PositionReport report = take_report(player, outbox);
        outbox.send(protocol::AutonomousPosition{report, body.is_grounded()});
    }
}

void Reporter::report_gesture(const Object& player, protocol::MotionAction gesture,
                              Outbox& outbox) {
    constexpr std::uint16_t begun_by_player = 0x8000;
    gesture.stamp = ++gesture_count_ | begun_by_player;
    protocol::MoveToState state = state_of(keys_, player);
    if (protocol::is_held_pose(gesture.command)) {
        constexpr std::uint32_t held_pose_prefix = 0x43000000;
        state.forward = {.command = held_pose_prefix | gesture.command};
    } else {
        state.actions = {gesture};
    }
    state.report = report_of(player, player.figure->body.position);
    outbox.send(std::move(state));
}

void Reporter::report_keys(const Object& player, Outbox& outbox) const {
    protocol::MoveToState state = state_of(keys_, player);
    state.report = report_of(player, player.figure->body.position);
    outbox.send(std::move(state));
}

void Reporter::report(const Object& player, const Drive& drive, Outbox& outbox) {
    const physics::Body& body = player.figure->body;

    // Others launch the figure from the position that comes with a jump. By now the body is a tick
    // into its flight, so all that is sent in this tick names the point of take-off.
    const Position& position = drive.jump ? last_tick_ : body.position;
    if (drive.jump) {
        protocol::Jump jump = *drive.jump;
        jump.report = report_of(player, position);
        outbox.send(jump);
    }

    // A change of keys would cancel the use that made the server walk the player.
    const bool keys_changed = drive.keys != keys_ && !drive.on_server_errand;
    if (keys_changed) {
        keys_ = drive.keys;
        protocol::MoveToState state = state_of(keys_, player);
        state.report = report_of(player, position);
        outbox.send(std::move(state));
    }

    // ACE passes few of the positions in key changes on to others, so one of these follows each.
    const int interval =
        drive.on_server_errand ? ticks_between_approach_reports : ticks_between_reports;
    const bool has_landed = body.is_grounded() && !was_grounded_;
    const bool has_stopped = body.position == last_tick_;
    const bool is_due = ++ticks_since_report_ >= interval || keys_changed || has_landed ||
                        has_stopped || body.position.cell != reported_.cell;
    if (is_due && !drive.jump) {
        flush(player, outbox);
    }
    last_tick_ = body.position;
    was_grounded_ = body.is_grounded();
}

} // namespace acdream::game
