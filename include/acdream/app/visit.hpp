// The first release's name for PlaySession.
#pragma once

#include "acdream/app/play_session.hpp"
#include "acdream/app/stage.hpp"

namespace acdream::app {

using Visit = PlaySession;

} // namespace acdream::app
