// The numbers of properties, types and emotes are those of ACEmulator's enums.
#include "acdream/demogen/world_sql.hpp"

#include "motions.hpp"
#include "server_classes.hpp"

#include "acdream/dat/character.hpp"

#include <fmt/format.h>

namespace acdream::demogen {
namespace {

enum class Type { clothing = 2, melee_weapon = 6, portal = 7, creature = 10, door = 19 };
enum class Int {
    item_type = 1,
    creature_type = 2,
    coverage = 4,
    burden = 5,
    item_slots = 6,
    pack_slots = 7,
    worn_at = 9,
    usable = 16,
    level = 25,
    combat_style = 46,
    combat_use = 51,
    physics_state = 93,
    portal_rules = 111,
    radar = 133,
    player_killer_status = 134,
};
enum class Bool { stuck = 1, attackable = 19 };
enum class Float {
    heartbeat_s = 1,
    health_rate = 3,
    stamina_rate = 4,
    mana_rate = 5,
    shuts_after_s = 11,
    scale = 39,
    use_radius_m = 54
};
enum class Data { setup = 1, motion_table = 2, combat_table = 4, palette = 6, clothing_table = 7 };

constexpr int never_usable = 1;
constexpr int usable_from_nearby = 32;
constexpr int always_on_radar = 4;
constexpr int loose_item_state = 0x414;
constexpr std::uint32_t first_own_class = 60001;

std::string sql_text(std::string_view text) {
    std::string literal = "'";
    for (const char letter : text) {
        literal.append(letter == '\'' || letter == '\\' ? 2 : 1, letter);
    }
    return literal + "'";
}

std::string place_values(const Position& position) {
    const auto& [origin, rotation] = position.frame;
    return fmt::format("{}, {}, {}, {}, {}, {}, {}, {}", position.cell, origin.x, origin.y,
                       origin.z, rotation.w, rotation.x, rotation.y, rotation.z);
}

constexpr std::string_view place_columns =
    "obj_Cell_Id, origin_X, origin_Y, origin_Z, angles_W, angles_X, angles_Y, angles_Z";

/// Writes one class of object.
class Weenie {
public:
    Weenie(std::string& sql, std::uint32_t id, Type type, std::string_view name)
        : sql_{sql}, id_{id} {
        sql_ += fmt::format("\nDELETE FROM weenie WHERE class_Id = {0};\nINSERT INTO weenie "
                            "(class_Id, class_Name, type) VALUES ({0}, '{1}', {2});\n",
                            id, id == server_class::human ? "human" : fmt::format("larkmead{}", id),
                            static_cast<int>(type));
        add("string", "type, value", fmt::format("1, {}", sql_text(name)));
    }

    /// A row of one of the tables of properties.
    void add(std::string_view table, std::string_view columns, std::string_view values) const {
        sql_ += fmt::format("INSERT INTO weenie_properties_{} (object_Id, {}) VALUES ({}, {});\n",
                            table, columns, id_, values);
    }

    void set(std::initializer_list<std::pair<Int, int>> values) const {
        for (const auto& [key, value] : values) {
            set("int", key, value);
        }
    }
    void set(Bool key, bool value) const { set("bool", key, value); }
    void set(Float key, float value) const { set("float", key, value); }
    void set(Data key, DataId value) const { set("d_i_d", key, value); }

    /// Of the emotes of a category, the one whose chance is the least above a die's roll is played.
    void begin_emote(int category, float chance) {
        add("emote", "category, probability", fmt::format("{}, {}", category, chance));
        sql_ += "SET @emote = LAST_INSERT_ID();\n";
        action_count_ = 0;
    }

    void add_action(int type, std::string_view columns, std::string_view values) {
        sql_ += fmt::format("INSERT INTO weenie_properties_emote_action (emote_Id, `order`, type, "
                            "{}) VALUES (@emote, {}, {}, {});\n",
                            columns, action_count_++, type, values);
    }

private:
    void set(std::string_view table, auto key, const auto& value) const {
        add(table, "type, value", fmt::format("{}, {}", static_cast<int>(key), value));
    }

    std::string& sql_;
    std::uint32_t id_;
    int action_count_ = 0;
};

void give_life(const Weenie& weenie) {
    constexpr int creature_item = 0x10;
    constexpr int human_creature = 31;
    weenie.set({{Int::item_type, creature_item},
                {Int::creature_type, human_creature},
                {Int::level, 1},
                {Int::radar, always_on_radar},
                {Int::item_slots, 102},
                {Int::pack_slots, 7}});
    weenie.set(Bool::stuck, true);
    weenie.set(Float::heartbeat_s, 5);
    for (const Float rate : {Float::health_rate, Float::stamina_rate, Float::mana_rate}) {
        weenie.set(rate, 1);
    }
    for (int attribute = 1; attribute <= 6; ++attribute) {
        weenie.add("attribute", "type, init_Level, level_From_C_P, c_P_Spent",
                   fmt::format("{}, 50, 0, 0", attribute));
    }
    for (const int vital : {1, 3, 5}) {
        weenie.add("attribute_2nd", "type, init_Level, level_From_C_P, c_P_Spent, current_Level",
                   fmt::format("{}, 0, 0, 0, 25", vital));
    }
}

void add_player_classes(std::string& sql, const dat::Gender& choices) {
    const Weenie human{sql, server_class::human, Type::creature, "Human"};
    give_life(human);
    human.set({{Int::usable, never_usable}, {Int::physics_state, 0x400408}});
    human.set(Data::setup, choices.setup);
    human.set(Data::motion_table, choices.motion_table);
    human.set(Data::combat_table, choices.combat_table);

    const auto add_garment = [&](const dat::Garment& garment, int coverage, int worn_at) {
        constexpr int clothing_item = 4;
        const Weenie weenie{sql, garment.weenie, Type::clothing, garment.name};
        weenie.set({{Int::item_type, clothing_item},
                    {Int::coverage, coverage},
                    {Int::worn_at, worn_at},
                    {Int::burden, 50},
                    {Int::usable, never_usable},
                    {Int::physics_state, loose_item_state}});
        weenie.set(Data::setup, choices.setup);
        weenie.set(Data::clothing_table, garment.clothing_table);
    };
    add_garment(choices.shirts.at(0), 0x68, 0x1E);
    add_garment(choices.trousers.at(0), 0x6, 0xC4);
    add_garment(choices.footwear.at(0), 0x10000, 0x100);
}

void add_held_class(std::string& sql, std::uint32_t id, const HeldItem& item) {
    constexpr int weapon_item = 1;
    constexpr int weapon_hand = 0x100000;
    constexpr int one_handed = 2;
    const Weenie weenie{sql, id, Type::melee_weapon, item.name};
    weenie.set({{Int::item_type, weapon_item},
                {Int::worn_at, weapon_hand},
                {Int::combat_style, one_handed},
                {Int::combat_use, 1},
                {Int::burden, 50},
                {Int::usable, never_usable},
                {Int::physics_state, loose_item_state}});
    weenie.set(Data::setup, item.setup);
}

void dress(const Weenie& weenie, const Inhabitant& who) {
    const dat::Appearance& appearance = who.appearance;
    if (appearance.base_palette) {
        weenie.set(Data::palette, appearance.base_palette);
    }
    for (const dat::PaletteChange& change : appearance.palettes) {
        weenie.add("palette", "sub_Palette_Id, `offset`, length",
                   fmt::format("{}, {}, {}", change.palette, change.offset, change.length));
    }
    for (const dat::TextureChange& change : appearance.textures) {
        weenie.add("texture_map", "`index`, old_Id, new_Id",
                   fmt::format("{}, {}, {}", change.part, change.old_texture, change.new_texture));
    }
    for (const dat::PartChange& change : appearance.parts) {
        weenie.add("anim_part", "`index`, animation_Id",
                   fmt::format("{}, {}", change.part, change.model));
    }
    if (who.scale != 1) {
        weenie.set(Float::scale, who.scale);
    }
}

/// One who is in the middle of an emote ignores players. So no emote walks the whole route: at some
/// heartbeats it walks to one point of it.
void add_behaviour(Weenie& weenie, const Inhabitant& who) {
    constexpr int on_heartbeat = 5;
    constexpr int on_use = 7;
    constexpr int play_motion = 5;
    constexpr int move = 6;
    constexpr int tell = 10;
    constexpr int turn_to_user = 12;
    constexpr float chance_to_walk = 0.7F;
    constexpr float stroll_speed = 0.5F;
    for (std::size_t i = 0; i < who.route.size(); ++i) {
        const glm::vec3 way = who.route[i] - who.position.frame.origin;
        weenie.begin_emote(on_heartbeat, chance_to_walk * static_cast<float>(i + 1) /
                                             static_cast<float>(who.route.size()));
        weenie.add_action(move, "delay, extent, origin_X, origin_Y, origin_Z",
                          fmt::format("0, {}, {}, {}, {}", stroll_speed, way.x, way.y, way.z));
    }
    if (!who.greeting.empty()) {
        weenie.begin_emote(on_use, 1);
        weenie.add_action(tell, "delay, extent, message", "0, 1, " + sql_text(who.greeting));
        weenie.add_action(turn_to_user, "delay, extent", "0, 1");
        weenie.add_action(play_motion, "delay, extent, motion",
                          fmt::format("0.2, 1, {:#x}", motions::wave));
    }
}

Weenie begin_class(std::string& sql, std::uint32_t id, const Inhabitant& who) {
    if (who.kind == Inhabitant::Kind::door) {
        const Weenie door{sql, id, Type::door, who.name};
        door.set({{Int::item_type, 0x80},
                  {Int::usable, usable_from_nearby},
                  {Int::physics_state, 0x10018}});
        door.set(Bool::stuck, true);
        door.set(Float::shuts_after_s, 30);
        door.set(Float::use_radius_m, 2);
        return door;
    }
    if (who.kind == Inhabitant::Kind::portal) {
        constexpr int destination = 2;
        const Weenie portal{sql, id, Type::portal, who.name};
        portal.set({{Int::item_type, 0x10000},
                    {Int::usable, usable_from_nearby},
                    {Int::physics_state, 0xC0C},
                    {Int::portal_rules, 1},
                    {Int::radar, always_on_radar}});
        portal.set(Bool::stuck, true);
        portal.set(Float::use_radius_m, 0.5F);
        portal.add("position", fmt::format("position_Type, {}", place_columns),
                   fmt::format("{}, {}", destination, place_values(who.destination.value())));
        return portal;
    }
    constexpr int cannot_be_harmed = 16;
    Weenie creature{sql, id, Type::creature, who.name};
    give_life(creature);
    creature.set(
        {{Int::usable, who.kind == Inhabitant::Kind::villager ? usable_from_nearby : never_usable},
         {Int::physics_state, 0x200418},
         {Int::player_killer_status, cannot_be_harmed}});
    creature.set(Bool::attackable, false);
    creature.set(Float::use_radius_m, 2);
    dress(creature, who);
    add_behaviour(creature, who);
    return creature;
}

} // namespace

std::string world_sql(const DemoWorld& world) {
    std::string sql = "-- Larkmead, as rows for an otherwise empty ACEmulator world database.\n";
    const auto rules =
        dat::Library{world.files}.find<dat::CharacterCreation>(dat::character_creation_id).value();
    add_player_classes(sql, rules.heritages.at(0).value.genders.at(0).value);

    std::uint32_t next_class = first_own_class;
    std::map<std::uint32_t, std::uint32_t> counts; // By landblock.
    for (const Inhabitant& who : world.inhabitants) {
        const std::uint32_t id = next_class++;
        const Weenie weenie = begin_class(sql, id, who);
        weenie.set(Data::setup, who.setup);
        weenie.set(Data::motion_table, who.motion_table);
        if (who.held) {
            constexpr int wielded = 2;
            weenie.add("create_list",
                       "destination_Type, weenie_Class_Id, stack_Size, palette, shade, try_To_Bond",
                       fmt::format("{}, {}, 0, 0, 0, FALSE", wielded, next_class));
            add_held_class(sql, next_class++, *who.held);
        }
        // A fixed object's id is 0x7, its landblock, and three digits.
        const std::uint32_t block = who.position.cell.value >> 16;
        sql += fmt::format("REPLACE INTO landblock_instance (guid, weenie_Class_Id, {}, "
                           "is_Link_Child) VALUES ({}, {}, {}, FALSE);\n",
                           place_columns, ObjectId{0x70000000 | block << 12 | counts[block]++}, id,
                           place_values(who.position));
    }
    return sql;
}

} // namespace acdream::demogen
