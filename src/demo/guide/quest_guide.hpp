// What to do next in the demo world's quest. It goes by what the character carries and where it
// stands, so there is nothing to save.
#pragma once

#include "acdream/game/game.hpp"
#include "acdream/profile/keys.hpp"

namespace acdream::demogen {

/// Empty once there is nothing more to teach.
std::string quest_objective(const game::Game& game, const profile::Keys& keys);

} // namespace acdream::demogen
