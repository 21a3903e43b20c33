// The commands that belong to no feature.
#pragma once

#include "command/table.hpp"

namespace acdream::game {

void add_general_commands(cmd::Table& table);

} // namespace acdream::game
