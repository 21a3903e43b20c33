// The layouts and opcodes of the messages for the character's properties, attributes, skills and
// enchantments.
#include "protocol/belongings_fields.hpp"
#include "protocol/message_table.hpp"

#include "acdream/protocol/player.hpp"

namespace acdream::protocol {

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

void fields(auto& io, RecordOf<StringUpdate> auto& update) {
    io("counter", update.counter);
    io("key", update.key);
    io("object", content(update.object));
    io.align();
    io("value", update.value);
}

template <class Update>
    requires(RecordOf<Update, PropertyUpdate<decltype(Update::value)>> &&
             !RecordOf<Update, StringUpdate>)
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

void fields(auto& io, RecordOf<EnchantmentEnded> auto& ended) {
    io("id", ended.id);
}

void fields(auto& io, RecordOf<EnchantmentsEnded> auto& ended) {
    io("ids", ended.ids);
}

int form_of(const EnchantmentEnded& ended) {
    return ended.was_dispelled ? 1 : 0;
}

int form_of(const EnchantmentsEnded& ended) {
    return ended.were_dispelled ? 1 : 0;
}

int form_of(const Raise& raise) {
    return static_cast<int>(raise.kind);
}

template <class Value>
int form_of(const PropertyUpdate<Value>& update) {
    return update.object ? 1 : 0;
}

namespace {

void add_property_updates(MessageTable& table) {
    table.add(server_message(0x02CD, "PrivateUpdatePropertyInt", Queue::ui), "IntUpdate",
              IntUpdate{});
    table.add(server_message(0x02CE, "PublicUpdatePropertyInt", Queue::ui), "IntUpdate",
              IntUpdate{.object = ObjectId{}});
    table.add(server_message(0x02CF, "PrivateUpdatePropertyInt64", Queue::ui), "LongUpdate",
              LongUpdate{});
    table.add(server_message(0x02D0, "PublicUpdatePropertyInt64", Queue::ui), "LongUpdate",
              LongUpdate{.object = ObjectId{}});
    table.add(server_message(0x02D9, "PrivateUpdatePropertyInstanceID", Queue::ui),
              "ObjectIdUpdate", ObjectIdUpdate{});
    table.add(server_message(0x02DA, "PublicUpdateInstanceId", Queue::ui), "ObjectIdUpdate",
              ObjectIdUpdate{.object = ObjectId{}});
    table.add(server_message(0x02D1, "PrivateUpdatePropertyBool", Queue::ui), "BoolUpdate",
              BoolUpdate{});
    table.add(server_message(0x02D2, "PublicUpdatePropertyBool", Queue::ui), "BoolUpdate",
              BoolUpdate{.object = ObjectId{}});
    table.add(server_message(0x02D4, "PublicUpdatePropertyFloat", Queue::ui), "FloatUpdate",
              FloatUpdate{.object = ObjectId{}});
    table.add(server_message(0x02D6, "PublicUpdatePropertyString", Queue::ui), "StringUpdate",
              StringUpdate{.object = ObjectId{}});
    table.add(server_message(0x02D7, "PrivateUpdatePropertyDataID", Queue::ui), "DataIdUpdate",
              DataIdUpdate{});
    table.add(server_message(0x02D8, "PublicUpdatePropertyDataID", Queue::ui), "DataIdUpdate",
              DataIdUpdate{.object = ObjectId{}});
    table.add(server_message(0x02DB, "PrivateUpdatePosition", Queue::ui), "PlaceUpdate",
              PlaceUpdate{});
}

} // namespace

void add_character_messages(MessageTable& table) {
    table.add(game_event(0x0013, "PlayerDescription"), "PlayerDescription", PlayerDescription{});
    add_property_updates(table);
    table.add(server_message(0x02E3, "PrivateUpdateAttribute", Queue::ui), "AttributeUpdate",
              AttributeUpdate{});
    table.add(server_message(0x02E7, "PrivateUpdateVital", Queue::ui), "VitalUpdate",
              VitalUpdate{});
    table.add(server_message(0x02DD, "PrivateUpdateSkill", Queue::ui), "SkillUpdate",
              SkillUpdate{});
    table.add(server_message(0x02E9, "PrivateUpdateAttribute2ndLevel", Queue::ui), "VitalLevel",
              VitalLevel{});
    table.add(game_event(0x02C2, "MagicUpdateEnchantment"), "Enchantment", Enchantment{});
    table.add(game_event(0x02C3, "MagicRemoveEnchantment"), "EnchantmentEnded", EnchantmentEnded{});
    table.add(game_event(0x02C7, "MagicDispelEnchantment"), "EnchantmentEnded",
              EnchantmentEnded{.was_dispelled = true});
    table.add(game_event(0x02C5, "MagicRemoveMultipleEnchantments"), "EnchantmentsEnded",
              EnchantmentsEnded{});
    table.add(game_event(0x02C8, "MagicDispelMultipleEnchantments"), "EnchantmentsEnded",
              EnchantmentsEnded{.were_dispelled = true});
    table.add(game_event(0x02C6, "MagicPurgeEnchantments"), "EnchantmentsPurged",
              EnchantmentsPurged{});
    table.add(game_event(0x0312, "MagicPurgeBadEnchantments"), "HarmfulEnchantmentsPurged",
              HarmfulEnchantmentsPurged{});
    table.add(game_action(0x0045, "RaiseAttribute"), "Raise", Raise{StatKind::attribute});
    table.add(game_action(0x0044, "RaiseVital"), "Raise", Raise{StatKind::vital});
    table.add(game_action(0x0046, "RaiseSkill"), "Raise", Raise{StatKind::skill});
    table.add(game_action(0x0047, "TrainSkill"), "TrainSkill", TrainSkill{});
}

} // namespace acdream::protocol
