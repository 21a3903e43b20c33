// The program, from its options to its end.
#pragma once

#include "acdream/app/options.hpp"

namespace acdream::app {

/// Plays until the script ends or the player quits, and logs off. Throws Failure or
/// dat::OpenError.
void play(const Options& options);

} // namespace acdream::app
