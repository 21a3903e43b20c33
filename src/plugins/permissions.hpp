// Which commands a plugin, or a route that it walks, may give.
#pragma once

#include "command/table.hpp"
#include "plugins/stay.hpp"

namespace acdream::plugins {

/// The command that `say`, and any `say` within it, comes to. Throws cmd::Error.
cmd::Call without_typing(const Stay& stay, cmd::Call call);

/// Throws cmd::Error if no plugin may give it. Returns whether it acts, and so needs automation.
bool check_permission(const Stay& stay, const cmd::Call& call);

} // namespace acdream::plugins
