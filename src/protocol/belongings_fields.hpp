// Layouts that come both in messages of their own and at the end of a player's description.
#pragma once

#include "protocol/wire.hpp"

#include "acdream/protocol/inventory.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<ListedItem> auto& item) {
    io("id", item.id);
    io("kind", item.kind);
}

void fields(auto& io, RecordOf<WornItem> auto& item) {
    io("id", item.id);
    io("slots", item.slots);
    io("coverage", item.coverage);
}

void fields(auto& io, RecordOf<Shortcut> auto& shortcut) {
    io("slot", shortcut.slot);
    io("object", shortcut.object);
    io("spell", shortcut.spell);
}

void fields(auto& io, RecordOf<EnchantmentId> auto& id) {
    io("spell", id.spell);
    io("layer", id.layer);
}

void fields(auto& io, RecordOf<Enchantment> auto& enchantment) {
    io("id", enchantment.id);
    io("category", enchantment.category);
    Flagged flagged{io, count16};
    io("power", enchantment.power);
    io("start_s", enchantment.start_s);
    io("duration_s", enchantment.duration_s);
    io("caster", enchantment.caster);
    io("degrade_factor", enchantment.degrade_factor);
    io("degrade_limit", enchantment.degrade_limit);
    io("last_degraded_s", enchantment.last_degraded_s);
    io("effect", enchantment.effect);
    io("key", enchantment.key);
    io("value", enchantment.value);
    flagged.optional(0x1, "spell_set", enchantment.spell_set);
}

} // namespace acdream::protocol
