// Messages for salvaging, and for the mana of items. Recipes and tinkering are a UseWithTarget.
#pragma once

#include "acdream/core/ids.hpp"

#include <vector>

namespace acdream::protocol {

/// Client: destroys the items for their materials. Bags of one material are joined. ACE skips what
/// has no material or workmanship, and sends no UseDone.
/// ACE: GameActionCreateTinkeringTool.
struct Salvage {
    ObjectId tool;
    std::vector<ObjectId> items;
};

struct SalvageYield {
    std::uint32_t material = 0;
    double workmanship = 0;
    std::uint32_t units = 0;
};

/// Server: what came of it, for one of the skills that were used.
/// ACE: GameEventSalvageOperationsResult.
struct Salvaged {
    std::uint32_t skill = 0;
    std::vector<ObjectId> refused;
    std::vector<SalvageYield> yields;
    std::uint32_t bonus_per_cent = 0;
};

/// ACE: GameActionQueryItemMana.
struct AskItemMana {
    ObjectId item;
};

/// ACE: GameEventQueryItemManaResponse.
struct ItemMana {
    ObjectId item;
    float share = 0;
    bool has_mana = false;
};

} // namespace acdream::protocol
