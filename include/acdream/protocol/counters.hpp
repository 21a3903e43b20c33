// The wrapping 16-bit counters by which a client orders the updates of one object.
#pragma once

#include <cstdint>

namespace acdream::protocol {

using Counter = std::uint16_t;

/// Whether `candidate` comes after `held`, allowing for the wrap from 65535 to 0.
constexpr bool is_newer(Counter candidate, Counter held) {
    constexpr Counter half_range = 0x8000;
    const auto ahead = static_cast<Counter>(candidate - held);
    return ahead != 0 && ahead < half_range;
}

/// All of an object's counters. Each kind of update carries the ones that order it.
struct ObjectCounters {
    Counter position = 0;
    Counter movement = 0;
    Counter state = 0;
    Counter vector = 0;
    Counter teleport = 0;
    Counter control = 0; ///< Rises when the server, not the player, starts a motion.
    Counter force = 0;   ///< Rises when the server overrules the player's position.
    Counter appearance = 0;
    Counter instance = 0; ///< Tells apart lives of one id. For a player, its number of logins.
};

} // namespace acdream::protocol
