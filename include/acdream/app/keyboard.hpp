// The keyboard and mouse: SDL's events go to the controls, the chat box or the interface.
#pragma once

#include "acdream/app/controls.hpp"
#include "acdream/profile/keys.hpp"
#include "acdream/ui/chat_box.hpp"
#include "acdream/ui/input.hpp"

namespace acdream::app {

/// What input does besides working the controls and the chat box.
struct Input {
    bool quits = false;
    ui::Pointer pointer;
    bool is_double_click = false; ///< Of the left button, on the world.
};

/// The action of each key, by SDL's scancode.
using KeyMap = std::map<int, Action>;

KeyMap key_map_of(const profile::Keys& keys);

/// SDL's own spelling of a key's name, unless there is no such key.
std::optional<std::string> spell_key(const std::string& name);

/// Who is listening. Any of the pointers may be null.
struct Listeners {
    const KeyMap& keys;
    ui::ChatBox* chat = nullptr; ///< With none, nothing reaches the controls.
    ui::InputQueue* interface = nullptr;
    bool is_pointer_taken = false; ///< By a panel, as are the keys in the next.
    bool is_keyboard_taken = false;
};

/// Takes all of SDL's waiting events.
Input poll_input(Controls& controls, const Listeners& listeners, double now);

/// The same with retail's keys and no panels. With no chat box, only quitting works.
Input poll_input(Controls& controls, ui::ChatBox* chat, bool is_pointer_taken, double now);

} // namespace acdream::app
