// Deaths, and the ways back to the lifestone.
#pragma once

#include "game/features.hpp"

namespace acdream::game {

/// Turns kills and deaths into chat lines.
void add_death_line_handlers(Handlers& handlers);

} // namespace acdream::game
