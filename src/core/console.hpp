// Lines for standard output and standard error. A reader that has stopped never holds up the game.
#pragma once

#include "acdream/core/platform.hpp"

namespace acdream {

/// What the stream will not take yet is kept. Past 16 MB of that, lines are dropped. Any thread may
/// call it.
void print_line(StandardStream stream, std::string_view line);

/// Tries again with what is kept. Call it once a frame.
void flush_console();

/// Waits until all has been written, unless the readers take nothing for some seconds.
void drain_console();

} // namespace acdream
