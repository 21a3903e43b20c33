// The keyboard and mouse, with retail's default keys.
#pragma once

#include "acdream/app/controls.hpp"
#include "acdream/ui/chat_box.hpp"

namespace acdream::app {

enum class InputOutcome { carry_on, quit };

/// Takes all of SDL's waiting events. With no chat box, as under a script, only quitting works.
InputOutcome poll_input(Controls& controls, ui::ChatBox* chat, double now);

} // namespace acdream::app
