// The commands that belong to no feature.
#pragma once

#include "command/table.hpp"

namespace acdream::game {

/// By the name that chat knows it by. Null if there is none.
const cmd::Command* chat_command_named(const cmd::Table& table, std::string_view name);

void add_general_commands(cmd::Table& table);

} // namespace acdream::game
