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

} // namespace acdream::protocol
