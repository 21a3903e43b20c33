#include "game/chat/chat.hpp"
#include "game/movement/movement.hpp"

#include "acdream/core/text.hpp"

namespace acdream::game {
namespace {

struct Gesture {
    const char* name;
    protocol::ShortCommand motion; ///< ACE: MotionCommand.
    const char* help;
};

constexpr auto gestures = std::to_array<Gesture>({
    {"wave", 0x87, "Waves."},
    {"bow", 0x7D, "Bows."},
    {"cheer", 0x4C, "Cheers."},
    {"beckon", 0x7A, "Beckons."},
    {"clap", 0x7E, "Claps."},
    {"cry", 0x7F, "Cries."},
    {"laugh", 0x80, "Laughs."},
    {"nod", 0x83, "Nods."},
    {"point", 0x84, "Points."},
    {"no", 0x85, "Shakes the head."},
    {"shrug", 0x86, "Shrugs."},
    {"salute", 0x8A, "Salutes."},
});

cmd::Task make_gesture(Movement& movement, protocol::ShortCommand motion) {
    movement.gesture(motion);
    return movement.until_idle();
}

} // namespace

std::optional<protocol::ShortCommand> gesture_named(std::string_view name) {
    for (const Gesture& gesture : gestures) {
        if (equal_ignoring_case(gesture.name, name)) {
            return gesture.motion;
        }
    }
    return std::nullopt;
}

void add_gesture_commands(cmd::Table& table) {
    table.begin_topic("Gestures");
    for (const Gesture& gesture : gestures) {
        table.add({.name = gesture.name,
                   .help = gesture.help,
                   .in_chat = cmd::InChat::after_slash_or_at,
                   .fixed_values = {gesture.motion}},
                  make_gesture);
    }
}

} // namespace acdream::game
