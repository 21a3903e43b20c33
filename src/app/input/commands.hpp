// The program's table: the game's commands, and those for the keys, the camera and the panels.
#pragma once

#include "command/table.hpp"

namespace acdream::app {

/// The command that a key gives, if its action is not one that is held.
cmd::Call call_for_action(std::string_view name);

const cmd::Table& all_commands();

/// The text of docs/commands.md.
std::string command_reference_page();

} // namespace acdream::app
