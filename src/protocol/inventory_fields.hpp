// The layouts of the messages in inventory.hpp.
#pragma once

#include "wire.hpp"

#include "acdream/protocol/inventory.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<PutInContainer> auto& put) {
    io("item", put.item);
    io("container", put.container);
    io("place", put.place);
}

template <class Message>
    requires RecordOf<Message, Wield> || RecordOf<Message, Wielded>
void fields(auto& io, Message& wield) {
    io("item", wield.item);
    io("slots", wield.slots);
}

template <class Message>
    requires RecordOf<Message, Drop> || RecordOf<Message, Dropped> || RecordOf<Message, ItemGone>
void fields(auto& io, Message& message) {
    io("item", message.item);
}

void fields(auto& io, RecordOf<Give> auto& give) {
    io("recipient", give.recipient);
    io("item", give.item);
    io("amount", give.amount);
}

void fields(auto& io, RecordOf<MergeStacks> auto& merge) {
    io("from", merge.from);
    io("to", merge.to);
    io("amount", merge.amount);
}

void fields(auto& io, RecordOf<SplitStack> auto& split) {
    io("item", split.item);
    io("container", split.container);
    io("place", split.place);
    io("amount", split.amount);
}

template <class Message>
    requires RecordOf<Message, CloseContainer> || RecordOf<Message, ContainerClosed>
void fields(auto& io, Message& message) {
    io("container", message.container);
}

void fields(auto& io, RecordOf<Contained> auto& contained) {
    io("item", contained.item);
    io("container", contained.container);
    io("place", contained.place);
    io("kind", contained.kind);
}

void fields(auto& io, RecordOf<MoveRefused> auto& refusal) {
    io("item", refusal.item);
    io("error", refusal.error);
}

void fields(auto& io, RecordOf<StackSize> auto& stack) {
    io("counter", stack.counter);
    io("item", stack.item);
    io("size", stack.size);
    io("value", stack.value);
}

void fields(auto& io, RecordOf<ListedItem> auto& item) {
    io("id", item.id);
    io("kind", item.kind);
}

void fields(auto& io, RecordOf<WornItem> auto& item) {
    io("id", item.id);
    io("slots", item.slots);
    io("coverage", item.coverage);
}

void fields(auto& io, RecordOf<Contents> auto& contents) {
    io("container", contents.container);
    io("items", contents.items);
}

void fields(auto& io, RecordOf<Examine> auto& examine) {
    io("id", examine.id);
}

void fields(auto& io, RecordOf<CreatureProfile> auto& creature) {
    Flagged flagged{io, count32};
    io("health", creature.health);
    io("most_health", creature.most_health);
    flagged.optional(0x8, "figures", creature.figures);
    flagged.optional(0x1, "highlights", creature.highlights);
}

void fields(auto& io, RecordOf<WeaponProfile> auto& weapon) {
    io("damage_type", weapon.damage_type);
    io("slowness", weapon.slowness);
    io("skill", weapon.skill);
    io("damage", weapon.damage);
    io("variance", weapon.variance);
    io("damage_factor", weapon.damage_factor);
    io("length_m", weapon.length_m);
    io("launch_speed_m_s", weapon.launch_speed_m_s);
    io("attack_factor", weapon.attack_factor);
    io("is_speed_estimated", weapon.is_speed_estimated);
}

void fields(auto& io, RecordOf<Appraisal> auto& appraisal) {
    io("id", appraisal.id);
    Flagged flagged{io, count32};
    io("succeeded", appraisal.succeeded);
    flagged.table(0x0001, "ints", appraisal.properties.ints);
    flagged.table(0x2000, "longs", appraisal.properties.longs);
    flagged.table(0x0002, "bools", appraisal.properties.bools);
    flagged.table(0x0004, "floats", appraisal.properties.floats);
    flagged.table(0x0008, "strings", appraisal.properties.strings);
    flagged.table(0x1000, "data_ids", appraisal.properties.data_ids);
    flagged.optional(0x0010, "spells", appraisal.spells);
    flagged.optional(0x0080, "protections", appraisal.protections);
    flagged.optional(0x0100, "creature", appraisal.creature);
    flagged.optional(0x0020, "weapon", appraisal.weapon);
    flagged.optional(0x0040, "hook", appraisal.hook);
    flagged.optional(0x0200, "armour_highlights", appraisal.armour_highlights);
    flagged.optional(0x0800, "weapon_highlights", appraisal.weapon_highlights);
    flagged.optional(0x0400, "resistance_highlights", appraisal.resistance_highlights);
    flagged.optional(0x4000, "armour_by_body_part", appraisal.armour_by_body_part);
}

} // namespace acdream::protocol
