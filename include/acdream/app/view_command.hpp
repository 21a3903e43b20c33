// Command lines that bring back a view.
#pragma once

#include "acdream/app/options.hpp"

namespace acdream::app {

/// A POSIX shell command that gives those options, on the embedded server. It never has a login.
std::string command_line_for(const Options& options);

} // namespace acdream::app
