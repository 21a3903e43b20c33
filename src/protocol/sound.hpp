// Sounds that belong to no object. An object's is PlaySound, in objects.hpp.
#pragma once

#include <cstdint>

namespace acdream::protocol {

/// Server: a sound for everyone in a place, such as thunder, or a colour of fog.
/// ACE: GameMessageAdminEnvirons.
struct EnvironmentChange {
    std::uint32_t change = 0; ///< ACE: EnvironChangeType.
};

} // namespace acdream::protocol
