// The layouts and opcodes of the messages for examining an object.
#include "protocol/message_table.hpp"

#include "acdream/protocol/inventory.hpp"

namespace acdream::protocol {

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

void add_appraisal_messages(MessageTable& table) {
    table.add(game_event(0x00C9, "IdentifyObjectResponse"), "Appraisal", Appraisal{});
    table.add(game_action(0x00C8, "IdentifyObject"), "Examine", Examine{});
}

} // namespace acdream::protocol
