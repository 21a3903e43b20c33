// The layout of a motion, which also comes inside the description of an object.
#pragma once

#include "protocol/wire.hpp"

#include "acdream/protocol/movement.hpp"

namespace acdream::protocol {

enum class MotionType : std::uint8_t {
    commands = 0,
    move_to_object = 6,
    move_to_place = 7,
    turn_to_object = 8,
    turn_to_heading = 9,
};

inline MotionType type_of(const Motion& motion) {
    if (const auto* move = std::get_if<MoveTo>(&motion.body)) {
        return move->target ? MotionType::move_to_object : MotionType::move_to_place;
    }
    if (const auto* turn = std::get_if<TurnTo>(&motion.body)) {
        return turn->target ? MotionType::turn_to_object : MotionType::turn_to_heading;
    }
    return MotionType::commands;
}

/// An empty body of that type, with a target to read into if the type has one.
inline decltype(Motion::body) blank_body(const Decoder& io, MotionType type) {
    switch (type) {
    case MotionType::commands:
        return MotionCommands{};
    case MotionType::move_to_object:
        return MoveTo{.target = ObjectId{}};
    case MotionType::move_to_place:
        return MoveTo{};
    case MotionType::turn_to_object:
        return TurnTo{.target = ObjectId{}};
    case MotionType::turn_to_heading:
        return TurnTo{};
    }
    io.fail(fmt::format("there is no motion of type {}", static_cast<int>(type)));
}

void fields(auto& io, RecordOf<MotionAction> auto& action) {
    io("command", action.command);
    io("stamp", action.stamp);
    io("speed", action.speed);
}

// The commands all come before the speeds, which is not the order of their flags.
void fields(auto& io, RecordOf<MotionCommands> auto& commands) {
    Flagged flagged{io, count32};
    flagged.unless(0x01, "stance", commands.stance, 0);
    flagged.unless(0x02, "forward", commands.forward, 0);
    flagged.unless(0x08, "sidestep", commands.sidestep, 0);
    flagged.unless(0x20, "turn", commands.turn, 0);
    flagged.unless(0x04, "forward_speed", commands.forward_speed, 1);
    flagged.unless(0x10, "sidestep_speed", commands.sidestep_speed, 1);
    flagged.unless(0x40, "turn_speed", commands.turn_speed, 1);
    flagged.list({.shift = 7, .max = 0x7F}, "actions", commands.actions);
    io.align();
}

void fields(auto& io, RecordOf<MoveTo> auto& move) {
    if (move.target) {
        io("target", *move.target);
    }
    io("cell", move.cell);
    io("origin", move.origin);
    io("options", move.options);
    io("stop_distance_m", move.stop_distance_m);
    io("min_distance_m", move.min_distance_m);
    io("fail_distance_m", move.fail_distance_m);
    io("speed", move.speed);
    io("run_beyond_m", move.run_beyond_m);
    io("final_heading_deg", move.final_heading_deg);
    io("run_rate", move.run_rate);
}

void fields(auto& io, RecordOf<TurnTo> auto& turn) {
    if (turn.target) {
        io("target", *turn.target);
        io("target_heading_deg", turn.target_heading_deg);
    }
    io("options", turn.options);
    io("speed", turn.speed);
    io("heading_deg", turn.heading_deg);
}

template <class Io>
void fields(Io& io, RecordOf<Motion> auto& motion) {
    MotionType type = type_of(motion);
    io("type", type);
    if constexpr (Io::reading) {
        motion.body = blank_body(io, type);
    }
    Flagged flagged{io, count8};
    flagged.boolean(0x2, "charging_standing_jump", motion.charging_standing_jump);
    io("stance", motion.stance);
    std::visit([&](auto& body) { io("body", body); }, motion.body);
    if (auto* commands = std::get_if<MotionCommands>(&motion.body)) {
        flagged.optional(0x1, "stick_to", commands->stick_to);
    }
}

} // namespace acdream::protocol
