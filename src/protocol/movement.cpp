// The layouts and opcodes of the messages for positions and motions.
#include "acdream/protocol/movement.hpp"

#include "protocol/message_table.hpp"
#include "protocol/motion_fields.hpp"

namespace acdream::protocol {

/// A number that is stored in one byte and means true unless it is 0.
template <class Io>
void byte_boolean(Io& io, std::string_view name, auto& value) {
    Flagged{io, count8}.boolean(Io::reading ? 0xFF : 1, name, value);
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

void add_movement_messages(MessageTable& table) {
    table.add(server_message(0xF74C, "Motion", Queue::objects), "MotionUpdate", MotionUpdate{});
    table.add(server_message(0xF748, "UpdatePosition", Queue::objects), "PositionUpdate",
              PositionUpdate{});
    table.add(server_message(0xF74E, "VectorUpdate", Queue::objects), "VectorUpdate",
              VectorUpdate{});
    table.add(server_message(0xF751, "PlayerTeleport", Queue::objects), "Teleport", Teleport{});
    table.add(game_action(0xF61C, "MoveToState"), "MoveToState", MoveToState{});
    table.add(game_action(0xF753, "AutonomousPosition"), "AutonomousPosition",
              AutonomousPosition{});
    table.add(game_action(0xF61B, "Jump"), "Jump", Jump{});
}

} // namespace acdream::protocol
