// The keyboard and mouse, with retail's default keys.
#pragma once

#include "acdream/app/controls.hpp"
#include "acdream/ui/chat_box.hpp"
#include "acdream/ui/pointer.hpp"

namespace acdream::app {

/// What input does besides working the controls and the chat box.
struct Input {
    bool quits = false;
    ui::Pointer pointer;
    bool is_double_click = false; ///< Of the left button, on the world.
};

/// Takes all of SDL's waiting events. With no chat box, as under a script, only quitting works.
/// While `is_pointer_taken` by a panel, the wheel and the left button are left to that.
Input poll_input(Controls& controls, ui::ChatBox* chat, bool is_pointer_taken, double now);

} // namespace acdream::app
