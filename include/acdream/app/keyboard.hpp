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

/// The name of each key's action, by SDL's scancode.
using KeyBindings = std::map<int, std::string>;

KeyBindings bindings_of(const profile::Keys& keys);

/// SDL's own spelling of a key's name, unless there is no such key.
std::optional<std::string> spell_key(const std::string& name);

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
