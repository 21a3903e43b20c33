// Furniture that burns. See furniture.hpp for where their origins are.
#pragma once

#include "demo/draft.hpp"

namespace acdream::demogen {

DataId add_hearth(Draft& draft);
DataId add_altar(Draft& draft);
DataId add_lantern(Draft& draft);
DataId add_chandelier(Draft& draft);

/// For outdoors, where it glows but lights nothing.
DataId add_lamp_post(Draft& draft);

} // namespace acdream::demogen
