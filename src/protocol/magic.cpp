#include "protocol/magic.hpp"

#include "protocol/message_table.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<CastOn> auto& cast) {
    io("target", cast.target);
    io("spell", cast.spell);
}

void fields(auto& io, RecordOf<CastAround> auto& cast) {
    io("spell", cast.spell);
}

void fields(auto& io, RecordOf<SpellbookUpdate> auto& update) {
    io("spell", update.spell);
    io("layer", update.layer);
}

void fields(auto& io, RecordOf<ForgetSpell> auto& forget) {
    io("spell", forget.spell);
}

void fields(auto& io, RecordOf<AddToSpellBar> auto& add) {
    io("spell", add.spell);
    io("place", add.place);
    io("bar", add.bar);
}

void fields(auto& io, RecordOf<RemoveFromSpellBar> auto& remove) {
    io("spell", remove.spell);
    io("bar", remove.bar);
}

void fields(auto& io, RecordOf<SetSpellFilter> auto& filter) {
    io("bits", filter.bits);
}

void fields(auto& io, RecordOf<SetComponentLevel> auto& level) {
    io("class_id", level.class_id);
    io("amount", level.amount);
}

int form_of(const SpellbookUpdate& update) {
    return update.is_forgotten ? 1 : 0;
}

void add_magic_messages(MessageTable& table) {
    table.add(game_event(0x02C1, "MagicUpdateSpell"), "SpellbookUpdate", SpellbookUpdate{});
    table.add(game_event(0x01A8, "MagicRemoveSpell"), "SpellbookUpdate",
              SpellbookUpdate{.is_forgotten = true});
    table.add(game_action(0x004A, "CastTargetedSpell"), "CastOn", CastOn{});
    table.add(game_action(0x0048, "CastUntargetedSpell"), "CastAround", CastAround{});
    table.add(game_action(0x01A8, "RemoveSpellC2S"), "ForgetSpell", ForgetSpell{});
    table.add(game_action(0x01E3, "AddSpellFavorite"), "AddToSpellBar", AddToSpellBar{});
    table.add(game_action(0x01E4, "RemoveSpellFavorite"), "RemoveFromSpellBar",
              RemoveFromSpellBar{});
    table.add(game_action(0x0286, "SpellbookFilter"), "SetSpellFilter", SetSpellFilter{});
    table.add(game_action(0x0224, "SetDesiredComponentLevel"), "SetComponentLevel",
              SetComponentLevel{});
}

} // namespace acdream::protocol
