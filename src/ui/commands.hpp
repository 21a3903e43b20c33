// The commands that show and hide panels.
#pragma once

#include "command/table.hpp"

namespace acdream::ui {

/// They do nothing in a run that draws no interface.
void add_commands(cmd::Table& table);

} // namespace acdream::ui
