// The keyboard and mouse: SDL's events go to the controls or to the interface.
#pragma once

#include "acdream/app/controls.hpp"
#include "acdream/profile/keys.hpp"
#include "acdream/ui/chat_box.hpp"
#include "acdream/ui/input.hpp"

#include <functional>

namespace acdream::app {

/// What is left of a frame's input once the controls and the interface have had theirs.
struct Input {
    bool quits = false;
    ui::Pointer pointer;
    bool is_double_click = false; ///< Of the left button, on the world.
};

/// The name of each key's action, by SDL's scancode. Modifiers and the mouse have higher numbers.
using KeyBindings = std::map<int, std::string>;

KeyBindings bindings_of(const profile::Keys& keys);

/// The proper spelling of a key's name and modifiers, unless there is no such key.
std::optional<std::string> spell_key(const std::string& name);

class Gamepad;

/// The buttons that were pressed over the world and are still down.
struct MouseDrag {
    glm::vec2 began_at_px{0};
    float travel_px = 0; ///< With the left or the right button down.
    bool is_left_down = false;
    bool is_middle_down = false;
    bool is_right_down = false;
    bool is_grabbed = false; ///< The pointer is hidden and held.
};

/// Where one frame's events go.
struct InputRouting {
    const KeyBindings& keys;
    std::function<void(ui::InputEvent)> send_to_interface;

    /// Outside the world, everything goes to the interface and nothing to the controls.
    bool is_in_world = false;
    bool is_pointer_taken = false;  ///< By a panel.
    bool is_keyboard_taken = false; ///< By a panel.

    /// `route_input` changes it at each key that opens or closes the chat line. The interface sees
    /// that key only a frame or more later, which would be too late for the keys that follow.
    bool is_chatting = false;

    /// What lasts from frame to frame. Without the first, only SDL's own record of the buttons
    /// does.
    MouseDrag* drag = nullptr;
    Gamepad* gamepad = nullptr;

    /// Keys that the interface wants for now, such as Enter for a dialog.
    std::span<const ui::EditKey> claimed_keys;
};

/// Takes all of SDL's waiting events.
Input route_input(Controls& controls, InputRouting& routing, double now);

// From release 0.1. The game no longer calls these, and their bodies are in src/compat.

/// The action of each key, by SDL's scancode.
using KeyMap = std::map<int, Action>;

KeyMap key_map_of(const profile::Keys& keys);

/// Either of the pointers may be null.
struct Listeners {
    const KeyMap& keys;
    ui::ChatBox* chat = nullptr; ///< With none, nothing reaches the controls.
    ui::InputQueue* interface = nullptr;
    bool is_pointer_taken = false;
    bool is_keyboard_taken = false;
};

/// As `route_input`, but it edits the chat line itself.
Input poll_input(Controls& controls, const Listeners& listeners, double now);

/// The same with retail's keys and no panels. With no chat box, only quitting works.
Input poll_input(Controls& controls, ui::ChatBox* chat, bool is_pointer_taken, double now);

} // namespace acdream::app
