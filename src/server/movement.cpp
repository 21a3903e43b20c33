// Players move themselves. The server believes what they report, within limits, and passes it on.
#include "rules.hpp"

#include <algorithm>
#include <utility>

namespace acdream::server {
namespace {

namespace command = protocol::command;
using protocol::shorten;

constexpr float backward_speed_factor = 0.65F;
constexpr float sidestep_speed_factor = 1.248F;
constexpr float max_sidestep_speed = 3;
constexpr float running_turn_speed = 1.5F;

/// A change of keys tells others the position only if they have not heard it for this long.
constexpr double position_interval_s = 1;

/// A jumping player who is this far above its last ground, this long after take-off, is put back.
constexpr float max_rise_m = 10;
constexpr double jump_grace_s = 1;

/// A teleport lands this far above its destination.
constexpr float arrival_lift_m = 0.005F;

/// The motion that others are to play for a player who holds these keys.
protocol::MotionCommands interpret(const protocol::MoveToState& keys, float running_rate) {
    const bool is_running = keys.hold_key == protocol::HoldKey::run;
    const float pace = is_running ? running_rate : 1;
    protocol::MotionCommands motion{.stance = shorten(keys.stance), .actions = keys.actions};

    if (keys.turn.command != 0) {
        const bool names_speed = keys.turn.speed != 1 && keys.turn.speed <= running_turn_speed;
        const float usual_speed = is_running ? running_turn_speed : 1;
        const float speed = names_speed ? keys.turn.speed : usual_speed;
        motion.turn = shorten(command::turn_right);
        motion.turn_speed = keys.turn.command == command::turn_left ? -speed : speed;
    }
    if (keys.charging_standing_jump) {
        return motion;
    }
    if (keys.sidestep.command != 0) {
        const float speed = std::min(pace * sidestep_speed_factor, max_sidestep_speed);
        motion.sidestep = shorten(command::sidestep_right);
        motion.sidestep_speed = keys.sidestep.command == command::sidestep_left ? -speed : speed;
    }
    if (keys.forward.command == command::walk_forward) {
        motion.forward = shorten(is_running ? command::run_forward : command::walk_forward);
        motion.forward_speed = pace;
    } else if (keys.forward.command == command::walk_backward) {
        motion.forward = shorten(command::walk_forward);
        motion.forward_speed = -backward_speed_factor * pace;
    } else {
        motion.forward = shorten(keys.forward.command);
    }
    return motion;
}

/// Walls are not checked, as ACE does not check them.
bool is_possible_step(const Position& from, const Position& to) {
    const int landblocks = landblocks_between(from, to);
    return landblocks == 0 || (landblocks == 1 && !(is_indoors(from.cell) && is_indoors(to.cell)));
}

/// ACE checks only a player whom its own physics has in flight, and only a jump starts that.
bool is_flying(const Realm& realm, const Player& player, const ReportedPosition& report) {
    return !report.grounded && player.is_jumping && player.last_on_ground &&
           realm.now - player.jumped_at > jump_grace_s &&
           landblocks_between(player.position(), report.position) == 0 &&
           report.position.frame.origin.z - player.last_on_ground->frame.origin.z > max_rise_m;
}

void announce_position(const Realm& realm, Player& player) {
    tell_witnesses(realm, player, next_position_update(player, player.grounded));
    player.position_told_at = realm.now;
}

/// Returns whether the report is kept for the next tick.
bool note_report(Player& player, const ReportedPosition& report) {
    if (player.loading_since || !is_plausible(report.position)) {
        return false;
    }
    player.reported = report;
    return true;
}

} // namespace

void act(Realm& realm, Player& player, const protocol::FinishedLoading& /*finished*/) {
    player.loading_since.reset();
    if (player.is_in_portal) {
        player.is_in_portal = false;
        player.left_portal_at = realm.now;
    }
    set_state(realm, player, visible_player_state);
}

void act(Realm& realm, Player& player, const protocol::MoveToState& keys) {
    abandon_walk(realm, player);
    note_report(player, {.position = keys.report.position, .grounded = keys.grounded});
    const protocol::Motion motion{.stance = shorten(keys.stance),
                                  .charging_standing_jump = keys.charging_standing_jump,
                                  .body = interpret(keys, player.run_rate)};
    set_motion(realm, player, motion, true);
}

void act(Realm& /*realm*/, Player& player, const protocol::AutonomousPosition& report) {
    const Position& position = report.report.position;
    if (note_report(player, {position, report.grounded, true}) && report.grounded) {
        player.last_on_ground = position;
    }
}

// ACE clears the motion first. Clients keep a body's course in the air by its velocity.
void act(Realm& realm, Player& player, const protocol::Jump& jump) {
    abandon_walk(realm, player);
    player.jumped_at = realm.now;
    player.is_jumping = true;
    set_motion(realm, player, {}, true);
    tell_witnesses(
        realm, player,
        protocol::VectorUpdate{.id = player.id(),
                               .velocity = player.position().frame.rotation * jump.velocity,
                               .instance = player.counters().instance,
                               .vector = ++player.counters().vector});
}

void adopt_reported_position(Realm& realm, Player& player) {
    const std::optional<ReportedPosition> report = std::exchange(player.reported, std::nullopt);
    const Position from = player.position();
    if (!report || !is_possible_step(from, report->position)) {
        return;
    }
    if (is_flying(realm, player, *report)) {
        player.position() = *player.last_on_ground;
        player.grounded = true;
        ++player.counters().force;
        announce_position(realm, player);
        return;
    }
    player.position() = report->position;
    player.grounded = report->grounded;
    player.is_jumping = player.is_jumping && !report->grounded;
    if (report->tell_others || realm.now - player.position_told_at >= position_interval_s) {
        announce_position(realm, player);
    } else {
        tell(realm, player, next_position_update(player, player.grounded));
    }
    touch_portals(realm, player, from);
}

void teleport(Realm& realm, Player& player, Position destination) {
    destination.frame.origin.z += arrival_lift_m;
    player.position() = destination;
    player.grounded = true;
    player.loading_since = realm.now;
    player.reported.reset();
    player.last_on_ground.reset();

    tell(realm, player, protocol::Teleport{++player.counters().teleport});
    announce_position(realm, player);
    set_state(realm, player, hidden_player_state);
    announce_position(realm, player); // ACE says it twice, and clients must not mind.
}

} // namespace acdream::server
