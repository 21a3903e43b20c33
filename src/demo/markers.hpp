// Retail's designers left markers all over their world, and hid them by their detail levels alone.
#pragma once

#include "acdream/demogen/kit/assets.hpp"

namespace acdream::demogen {

/// A loud cone, 2 m tall, that a client must never draw.
DataId add_marker(Assets& assets);

} // namespace acdream::demogen
