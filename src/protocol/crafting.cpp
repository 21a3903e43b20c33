#include "protocol/crafting.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<Salvage> auto& salvage) {
    io("tool", salvage.tool);
    io("items", salvage.items);
}

void fields(auto& io, RecordOf<SalvageYield> auto& yield) {
    io("material", yield.material);
    io("workmanship", yield.workmanship);
    io("units", yield.units);
}

void fields(auto& io, RecordOf<Salvaged> auto& result) {
    io("skill", result.skill);
    io("refused", result.refused);
    io("yields", result.yields);
    io("bonus_per_cent", result.bonus_per_cent);
}

void fields(auto& io, RecordOf<AskItemMana> auto& ask) {
    io("item", ask.item);
}

void fields(auto& io, RecordOf<ItemMana> auto& mana) {
    io("item", mana.item);
    io("share", mana.share);
    io("has_mana", mana.has_mana);
}

void add_crafting_messages(MessageTable& table) {
    table.add(game_event(0x02B4, "SalvageOperationsResult"), "Salvaged", Salvaged{});
    table.add(game_event(0x0264, "QueryItemManaResponse"), "ItemMana", ItemMana{});
    table.add(game_action(0x027D, "CreateTinkeringTool"), "Salvage", Salvage{});
    table.add(game_action(0x0263, "QueryItemMana"), "AskItemMana", AskItemMana{});
}

} // namespace acdream::protocol
