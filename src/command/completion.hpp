// Tab completion.
#pragma once

#include "command/table.hpp"

namespace acdream::cmd {

/// The whole lines that an unfinished one could become, sorted. A line that is a finished command
/// name ends in a space if that command takes arguments. Commands that chat lacks are left out.
std::vector<std::string> complete(const Table& table, const Context& context,
                                  std::string_view line);

} // namespace acdream::cmd
