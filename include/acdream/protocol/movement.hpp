// Messages about where things are and how they move. A client simulates its own player and
// reports; the server passes that on, and moves everything else.
#pragma once

#include "acdream/core/position.hpp"
#include "acdream/protocol/counters.hpp"

#include <limits>
#include <optional>
#include <variant>
#include <vector>

namespace acdream::protocol {

/// Motion commands and stances in full, as clients send them and motion tables hold them.
namespace command {
inline constexpr std::uint32_t ready = 0x41000003;
inline constexpr std::uint32_t walk_forward = 0x45000005;
inline constexpr std::uint32_t walk_backward = 0x45000006;
inline constexpr std::uint32_t run_forward = 0x44000007;
inline constexpr std::uint32_t on = 0x4000000B;  ///< An open door.
inline constexpr std::uint32_t off = 0x4000000C; ///< A shut door.
inline constexpr std::uint32_t turn_right = 0x6500000D;
inline constexpr std::uint32_t turn_left = 0x6500000E;
inline constexpr std::uint32_t sidestep_right = 0x6500000F;
inline constexpr std::uint32_t sidestep_left = 0x65000010;
inline constexpr std::uint32_t dead = 0x40000011;
inline constexpr std::uint32_t falling = 0x40000015;
inline constexpr std::uint32_t pick_up = 0x40000018;
inline constexpr std::uint32_t touch_lifestone = 0x10000057;
inline constexpr std::uint32_t slash_high = 0x1000005B; ///< Medium and low follow each of these.
inline constexpr std::uint32_t strike_high = 0x10000062;
inline constexpr std::uint32_t wave = 0x13000087;
inline constexpr std::uint32_t log_out = 0x1000011E;
inline constexpr std::uint32_t stance_hand_combat = 0x8000003C;
inline constexpr std::uint32_t stance_peace = 0x8000003D;
inline constexpr std::uint32_t stance_sword = 0x8000003E;
inline constexpr std::uint32_t stance_bow = 0x8000003F;
inline constexpr std::uint32_t stance_two_handed = 0x80000044;
inline constexpr std::uint32_t stance_two_weapons = 0x80000046;
inline constexpr std::uint32_t stance_magic = 0x80000049;
inline constexpr std::uint32_t reload = 0x40000016;
inline constexpr std::uint32_t aim_level = 0x4000001E;
inline constexpr std::uint32_t left_slash_high = 0x10000173; ///< Medium and low follow it.
} // namespace command

/// The low half of a command or stance, which is all that servers send. It is unique. 0 is none.
using ShortCommand = std::uint16_t;

constexpr ShortCommand shorten(std::uint32_t full_command) {
    return static_cast<ShortCommand>(full_command);
}

/// Whether it is a pose that lasts until the player moves, such as sitting.
constexpr bool is_held_pose(ShortCommand command) {
    return (command >= 0xEA && command <= 0xFD) || command == 0x118 ||
           (command >= 0x11A && command <= 0x11C) || (command >= 0x13D && command <= 0x149);
}

/// A motion that plays once, such as a wave.
struct MotionAction {
    ShortCommand command = 0;
    std::uint16_t stamp = 0; ///< A 15-bit counter. The top bit is set if the player began it.
    float speed = 1;
};

/// What a body does now. Backwards and leftwards are forwards and rightwards at negative speed.
struct MotionCommands {
    ShortCommand stance = 0;
    ShortCommand forward = 0;
    ShortCommand sidestep = 0;
    ShortCommand turn = 0;
    float forward_speed = 1;
    float sidestep_speed = 1;
    float turn_speed = 1;
    std::vector<MotionAction> actions;
    std::optional<ObjectId> stick_to;
};

/// Bits of the `options` of a move or a turn.
namespace move_option {
inline constexpr std::uint32_t can_walk = 0x1;
inline constexpr std::uint32_t can_run = 0x2;
inline constexpr std::uint32_t can_charge = 0x10; ///< Run, however near the goal is.
inline constexpr std::uint32_t use_final_heading = 0x40;
inline constexpr std::uint32_t sticky = 0x80;
inline constexpr std::uint32_t move_away = 0x100;
inline constexpr std::uint32_t use_spheres = 0x400; ///< Distance is between the bodies' sides.
inline constexpr std::uint32_t ace_default = 0x1EE0F;
} // namespace move_option

/// Walk or run to a place, which is where the target stood if there is one.
struct MoveTo {
    std::optional<ObjectId> target;
    CellId cell;
    glm::vec3 origin{0};
    std::uint32_t options = move_option::ace_default;
    float stop_distance_m = 0.6F;
    float min_distance_m = 0;
    float fail_distance_m = std::numeric_limits<float>::max();
    float speed = 1;
    float run_beyond_m = 15;
    float final_heading_deg = 0;
    float run_rate = 1;
};

/// Turn to face the target if there is one, or else to the heading.
struct TurnTo {
    std::optional<ObjectId> target;
    float target_heading_deg = 0; ///< Only with a target: the heading to take if it is unknown.
    std::uint32_t options = move_option::ace_default;
    float speed = 1;
    float heading_deg = 0; ///< Clockwise from north.
};

struct Motion {
    ShortCommand stance = 0; ///< Can be 0 in the echo of a player's motion.
    bool charging_standing_jump = false;
    std::variant<MotionCommands, MoveTo, TurnTo> body;
};

/// Server: an object's motion has changed.
/// ACE: GameMessageUpdateMotion.
struct MotionUpdate {
    ObjectId id;
    Counter instance = 0;
    Counter movement = 0;
    Counter control = 0;
    bool autonomous = false; ///< It repeats what the object's own client reported.
    Motion motion;
};

/// Server: where an object is. A player heeds its own only if `teleport` or `force` has risen.
/// ACE: GameMessageUpdatePosition.
struct PositionUpdate {
    ObjectId id;
    Position position;
    std::optional<glm::vec3> velocity;
    std::optional<std::uint32_t> placement;
    bool grounded = false;
    Counter instance = 0;
    Counter position_counter = 0;
    Counter teleport = 0;
    Counter force = 0;
};

/// Server: an object was launched, as by a jump. Both vectors are in the world's frame.
/// ACE: GameMessageVectorUpdate.
struct VectorUpdate {
    ObjectId id;
    glm::vec3 velocity{0};
    glm::vec3 spin{0};
    Counter instance = 0;
    Counter vector = 0;
};

/// Server: the player is being teleported. A PositionUpdate with the destination follows.
/// ACE: GameMessagePlayerTeleport.
struct Teleport {
    Counter teleport = 0;
};

/// The player's position, with the latest counters that the client has of it.
struct PositionReport {
    Position position;
    Counter instance = 0;
    Counter control = 0;
    Counter teleport = 0;
    Counter force = 0;
};

enum class HoldKey : std::uint32_t { unset, none, run };

/// One of the three ways to move at once. Members at their defaults are not sent.
struct HeldCommand {
    std::uint32_t command = 0; ///< In full; 0 when no key is down.
    HoldKey hold_key = HoldKey::unset;
    float speed = 1;
};

/// Client: the movement keys have changed. Running is `walk_forward` with HoldKey::run.
/// ACE: GameActionMoveToState.
struct MoveToState {
    HoldKey hold_key = HoldKey::unset;
    std::uint32_t stance = 0;
    HeldCommand forward;
    HeldCommand sidestep;
    HeldCommand turn;
    std::vector<MotionAction> actions;
    PositionReport report;
    bool grounded = true;
    bool charging_standing_jump = false;
};

/// Client: sent about once a second while moving, and once more after stopping.
/// ACE: GameActionAutonomousPosition.
struct AutonomousPosition {
    PositionReport report;
    bool grounded = true;
};

/// Client: sent at take-off.
/// ACE: GameActionJump.
struct Jump {
    float power = 0;       ///< From 0 to 1.
    glm::vec3 velocity{0}; ///< In the player's own frame.
    PositionReport report;
};

} // namespace acdream::protocol
