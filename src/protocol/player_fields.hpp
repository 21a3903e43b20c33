// The layouts of the messages in player.hpp.
#pragma once

#include "wire.hpp"

#include "acdream/protocol/player.hpp"

namespace acdream::protocol {

void fields(auto& io, RecordOf<YouAre> auto& you) {
    io("id", you.id);
}

void fields(auto& io, RecordOf<Attribute> auto& attribute) {
    io("ranks", attribute.ranks);
    io("start", attribute.start);
    io("experience", attribute.experience);
}

void fields(auto& io, RecordOf<Vital> auto& vital) {
    fields(io, vital.raised);
    io("current", vital.current);
}

void fields(auto& io, RecordOf<Skill> auto& skill) {
    io("ranks", skill.ranks);
    io.constant(std::uint16_t{1});
    io("training", skill.training);
    io("experience", skill.experience);
    io("start", skill.start);
    io("last_difficulty", skill.last_difficulty);
    io("last_used_s", skill.last_used_s);
}

void attribute_fields(auto& io, RecordOf<PlayerDescription> auto& player) {
    Flagged flagged{io, count32};
    const auto field = [&](std::uint32_t bit, std::string_view name, auto& value) {
        if (flagged.has(bit, true)) {
            io(name, value);
        }
    };
    field(0x001, "strength", player.strength);
    field(0x002, "endurance", player.endurance);
    field(0x004, "quickness", player.quickness);
    field(0x008, "coordination", player.coordination);
    field(0x010, "focus", player.focus);
    field(0x020, "self", player.self);
    field(0x040, "health", player.health);
    field(0x080, "stamina", player.stamina);
    field(0x100, "mana", player.mana);
}

void fields(auto& io, RecordOf<PlayerDescription> auto& player) {
    Flagged properties{io, count32};
    io("object_type", player.object_type);
    properties.table(0x01, "ints", player.properties.ints);
    properties.table(0x80, "longs", player.properties.longs);
    properties.table(0x02, "bools", player.properties.bools);
    properties.table(0x04, "floats", player.properties.floats);
    properties.table(0x10, "strings", player.properties.strings);
    properties.table(0x08, "data_ids", player.properties.data_ids);
    properties.table(0x40, "object_ids", player.properties.object_ids);
    properties.table(0x20, "positions", player.properties.positions);

    Flagged sections{io, count32};
    io.constant(1U); // It has health.
    if (sections.has(0x1, true)) {
        attribute_fields(io, player);
    }
    sections.table(0x2, "skills", player.skills);
    sections.boolean(0x100, "has_spells", player.has_spells);
    sections.boolean(0x200, "has_enchantments", player.has_enchantments);
    io.rest("rest", player.rest);
}

template <class Update>
    requires RecordOf<Update, PropertyUpdate<decltype(Update::value)>>
void fields(auto& io, Update& update) {
    io("counter", update.counter);
    if (update.object) {
        io("object", *update.object);
    }
    io("key", update.key);
    io("value", update.value);
}

template <class Update>
    requires RecordOf<Update, StatUpdate<decltype(Update::figures)>>
void fields(auto& io, Update& update) {
    io("counter", update.counter);
    io("id", update.id);
    io("figures", update.figures);
}

void fields(auto& io, RecordOf<Raise> auto& raise) {
    io("id", raise.id);
    io("experience", raise.experience);
}

void fields(auto& io, RecordOf<TrainSkill> auto& train) {
    io("id", train.id);
    io("credits", train.credits);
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

void fields(auto& io, RecordOf<EnchantmentEnded> auto& ended) {
    io("id", ended.id);
}

void fields(auto& io, RecordOf<EnchantmentsEnded> auto& ended) {
    io("ids", ended.ids);
}

void fields(auto& io, RecordOf<SetOption> auto& change) {
    io("option", change.option);
    io("is_on", change.is_on);
}

void fields(auto& io, RecordOf<SaveOptions> auto& save) {
    io("sections", save.sections);
    io("options", save.options);
    io.rest("rest", save.rest);
}

} // namespace acdream::protocol
