// Deaths, and the ways back to the lifestone.
#pragma once

#include "game/features.hpp"

namespace acdream::game {

/// Waits for the teleport that a recall or a death ends in.
cmd::Task until_teleported(Outbox& outbox, std::string failure);

/// Turns kills and deaths into chat lines.
void add_death_line_handlers(Handlers& handlers);

} // namespace acdream::game
