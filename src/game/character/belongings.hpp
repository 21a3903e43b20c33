// The end of the player's description, of which several features each want a part.
#pragma once

#include "acdream/protocol/inventory.hpp"

namespace acdream::game {

/// A server may lay that part out in a way of its own. Play then goes on without it, and the log
/// says so once.
std::optional<protocol::Belongings> readable_belongings(const protocol::PlayerDescription& player);

} // namespace acdream::game
