// A key, a mouse button or a turn of the wheel, with the modifiers that are held. Its number is the
// key of KeyBindings, and without modifiers that of a key is SDL's scancode.
#pragma once

#include "acdream/app/keyboard.hpp"

namespace acdream::app {

/// These follow on from the scancodes.
enum MouseCode : int {
    mouse_left = 512,
    mouse_middle,
    mouse_right,
    mouse_4,
    mouse_5,
    wheel_up,
    wheel_down,
};

struct Chord {
    int code = 0;
    int modifiers = 0; ///< A bit each for Ctrl, Alt and Shift.

    [[nodiscard]] int number() const { return code | modifiers << 16; }

    /// As in "Ctrl+Shift+J". Empty if it cannot be bound, as with the left button alone.
    [[nodiscard]] std::string name() const;
};

/// From SDL's mask of modifiers.
Chord chord_of(int code, unsigned held);

/// In any letter case, and with any spaces round the plus signs.
std::optional<Chord> chord_named(std::string_view name);

/// A chord that is not bound counts as one with fewer modifiers, so W still moves while Shift is
/// held for walking. Null if none is bound.
const std::string* action_of(const KeyBindings& bindings, Chord chord);

/// With whatever modifiers, because those may have changed since the press.
void release_actions_of(const KeyBindings& bindings, int code, Controls& controls);

} // namespace acdream::app
