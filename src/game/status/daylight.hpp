// Whether the player has asked, with /day, to be shown noon whatever the server's hour.
#pragma once

namespace acdream::game {

struct Daylight {
    bool is_forced = false;
};

} // namespace acdream::game
