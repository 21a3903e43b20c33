// The two towers that are seen from all over the south of the island. Neither can be entered.
#pragma once

#include "demo/draft.hpp"

namespace acdream::demogen {

/// Its sails face +Y, and turn.
DataId add_windmill(Draft& draft);

DataId add_lighthouse(Draft& draft);

} // namespace acdream::demogen
