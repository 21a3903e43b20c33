// The layouts of the messages in movement.hpp.
#pragma once

#include "wire.hpp"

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

/// A number that is stored in one byte and means true unless it is 0.
template <class Io>
void byte_boolean(Io& io, std::string_view name, auto& value) {
    Flagged{io, count8}.boolean(Io::reading ? 0xFF : 1, name, value);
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

void fields(auto& io, RecordOf<MotionUpdate> auto& update) {
    io("id", update.id);
    io("instance", update.instance);
    io("movement", update.movement);
    io("control", update.control);
    byte_boolean(io, "autonomous", update.autonomous);
    io.align();
    io("motion", update.motion);
}

/// A position whose rotation leaves out each component that is 0, and sets a flag instead.
template <class Io>
void sparse_position(Io& io, Flagged<Io>& flagged, auto& position) {
    if constexpr (std::same_as<Io, JsonWriter>) {
        io("position", position);
    } else {
        io("cell", position.cell);
        io("origin", position.frame.origin);
        auto& rotation = position.frame.rotation;
        std::uint32_t omitted_bit = 0x08;
        for (auto* component : {&rotation.w, &rotation.x, &rotation.y, &rotation.z}) {
            if (!flagged.has(omitted_bit, *component == 0)) {
                io("rotation", *component);
            } else if constexpr (Io::reading) {
                *component = 0;
            }
            omitted_bit <<= 1;
        }
    }
}

void fields(auto& io, RecordOf<PositionUpdate> auto& update) {
    io("id", update.id);
    Flagged flagged{io, count32};
    sparse_position(io, flagged, update.position);
    flagged.optional(0x1, "velocity", update.velocity);
    flagged.optional(0x2, "placement", update.placement);
    flagged.boolean(0x4, "grounded", update.grounded);
    io("instance", update.instance);
    io("position_counter", update.position_counter);
    io("teleport", update.teleport);
    io("force", update.force);
}

void fields(auto& io, RecordOf<VectorUpdate> auto& update) {
    io("id", update.id);
    io("velocity", update.velocity);
    io("spin", update.spin);
    io("instance", update.instance);
    io("vector", update.vector);
}

void fields(auto& io, RecordOf<Teleport> auto& teleport) {
    io("teleport", teleport.teleport);
    io.align();
}

void fields(auto& io, RecordOf<PositionReport> auto& report) {
    io("position", report.position);
    io("instance", report.instance);
    io("control", report.control);
    io("teleport", report.teleport);
    io("force", report.force);
}

void fields(auto& io, RecordOf<MoveToState> auto& state) {
    Flagged flagged{io, count32};
    flagged.unless(0x001, "hold_key", state.hold_key, HoldKey::unset);
    flagged.unless(0x002, "stance", state.stance, 0);
    flagged.unless(0x004, "forward", state.forward.command, 0);
    flagged.unless(0x008, "forward_hold_key", state.forward.hold_key, HoldKey::unset);
    flagged.unless(0x010, "forward_speed", state.forward.speed, 1);
    flagged.unless(0x020, "sidestep", state.sidestep.command, 0);
    flagged.unless(0x040, "sidestep_hold_key", state.sidestep.hold_key, HoldKey::unset);
    flagged.unless(0x080, "sidestep_speed", state.sidestep.speed, 1);
    flagged.unless(0x100, "turn", state.turn.command, 0);
    flagged.unless(0x200, "turn_hold_key", state.turn.hold_key, HoldKey::unset);
    flagged.unless(0x400, "turn_speed", state.turn.speed, 1);
    flagged.list({.shift = 11, .max = 0xFFFF}, "actions", state.actions);
    io("report", state.report);

    Flagged contact{io, count8};
    contact.boolean(0x1, "grounded", state.grounded);
    contact.boolean(0x2, "charging_standing_jump", state.charging_standing_jump);
    io.align();
}

void fields(auto& io, RecordOf<AutonomousPosition> auto& position) {
    io("report", position.report);
    byte_boolean(io, "grounded", position.grounded);
    io.align();
}

void fields(auto& io, RecordOf<Jump> auto& jump) {
    io("power", jump.power);
    io("velocity", jump.velocity);
    io("report", jump.report);
}

} // namespace acdream::protocol
