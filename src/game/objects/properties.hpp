// Keeps descriptions up to date as the server changes single properties of an object.
#pragma once

#include "game/handlers.hpp"

namespace acdream::game {

void add_property_handlers(Handlers& handlers);

} // namespace acdream::game
