// From the released enums of actions to their names.
#pragma once

#include "acdream/app/controls.hpp"

namespace acdream::app {

std::string_view name_of_action(Action action);

} // namespace acdream::app
