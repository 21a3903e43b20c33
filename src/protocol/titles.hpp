// Messages about the titles that a character has earned, of which it wears one after its name.
#pragma once

#include "acdream/core/ids.hpp"

#include <vector>

namespace acdream::protocol {

/// ACE: CharacterTitle.
using TitleId = Id<struct TitleTag>;

/// Server: sent on entering the world.
/// ACE: GameEventCharacterTitle.
struct TitleList {
    TitleId worn;
    std::vector<TitleId> held;
};

/// Server: the character has a new title, or wears another.
/// ACE: GameEventUpdateTitle.
struct TitleUpdate {
    TitleId title;
    bool is_worn = false;
};

/// Client: answered by TitleUpdate, unless that title is already worn.
/// ACE: GameActionSetTitle.
struct WearTitle {
    TitleId title;
};

} // namespace acdream::protocol
