// Between the released variant of commands and the table's calls.
#pragma once

#include "acdream/command/call.hpp"
#include "acdream/game/commands.hpp"

namespace acdream::compat {

/// For any but Press and Release, which are held state and no commands of the table.
cmd::Call as_call(const game::Command& command);

/// A call that the first release had no struct for becomes the line that types it into chat.
game::Command as_released_command(const cmd::Call& call);

} // namespace acdream::compat
