// Messages that change the hot bars, which a server keeps with the character. Neither is answered:
// the shortcuts come back in the next PlayerDescription.
#pragma once

#include "acdream/protocol/inventory.hpp"

namespace acdream::protocol {

/// Retail has two bars of nine.
inline constexpr std::size_t shortcut_count = 18;

/// Client: ACE keeps the object even after it is gone.
/// ACE: GameActionAddShortcut.
struct SetShortcut {
    Shortcut shortcut;
};

/// Client.
/// ACE: GameActionRemoveShortcut.
struct ClearShortcut {
    std::uint32_t slot = 0;
};

} // namespace acdream::protocol
