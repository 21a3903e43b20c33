// Writes classes of object as rows of ACEmulator's world database. The numbers of properties, types
// and emotes are those of its enums.
#pragma once

#include "acdream/core/position.hpp"

#include <string>

namespace acdream::demogen::ace {

enum class Type {
    generic = 1,
    clothing = 2,
    launcher = 3,
    thrown_weapon = 4,
    ammunition = 5,
    melee_weapon = 6,
    portal = 7,
    book = 8,
    coin = 9,
    creature = 10,
    vendor = 12,
    corpse = 14,
    food = 18,
    door = 19,
    chest = 20,
    container = 21,
    key = 22,
    lifestone = 25,
    killers_altar = 27,
    allegiance = 30,
    component = 32,
    bolt = 33,
    scroll = 34,
    caster = 35,
    gem = 38,
    craft_tool = 44,
    stackable = 51,
    house = 53,
    deed = 54,
    house_sign = 55,
    hook = 56,
    storage = 57,
    boot_spot = 58,
    chess_board = 60,
    chess_piece = 61,
    bindstone = 65
};

enum class Int {
    item_type = 1,
    creature_type = 2,
    coverage = 4,
    burden = 5,
    item_slots = 6,
    pack_slots = 7,
    worn_at = 9,
    most_in_stack = 11,
    stack_size = 12,
    burden_of_one = 13,
    value_of_one = 15,
    usable = 16,
    icon_effects = 18,
    value = 19,
    level = 25,
    armour = 28,
    lock_difficulty = 38,
    damage = 44,
    damage_type = 45,
    combat_style = 46,
    attack_type = 47,
    weapon_skill = 48,
    weapon_slowness = 49,
    ammo_type = 50,
    combat_use = 51,
    tolerance = 67,
    bought_types = 74,
    min_bought_value = 75,
    max_bought_value = 76,
    max_generated = 81,
    first_generated = 82,
    restored_vital = 89,
    restored_amount = 90,
    max_uses = 91,
    uses_left = 92,
    physics_state = 93,
    target_type = 94,
    killer_level_change = 99,
    workmanship = 105,
    portal_rules = 111,
    is_attuned = 114,
    material = 131,
    radar = 133,
    player_killer_status = 134,
    experience = 146,
    hook_type = 151,
    hooked_item_types = 152,
    house_type = 155,
    items_in_bag = 170,
    damage_rating = 307,
};

enum class Bool {
    stuck = 1,
    locked = 3,
    takes_gifts = 8,
    has_gravity = 14,
    only_server_sees = 18,
    attackable = 19,
    hidden_from_interface = 24,
    leaves_no_corpse = 29,
    buys_magic = 39,
    never_wears_out = 63,
    cannot_recall = 107
};

enum class Float {
    heartbeat_s = 1,
    health_rate = 3,
    stamina_rate = 4,
    mana_rate = 5,
    resets_after_s = 11,
    damage_variance = 22,
    speed_m_s = 26,
    sight_m = 31,
    buying_rate = 37,
    selling_rate = 38,
    scale = 39,
    regenerates_after_s = 41,
    use_radius_m = 54,
    damage_factor = 63
};

enum class Data {
    setup = 1,
    motion_table = 2,
    combat_table = 4,
    palette = 6,
    clothing_table = 7,
    icon = 8,
    spell = 28,
    house_number = 42,
    currency = 57
};

enum class Text {
    name = 1,
    lock_code = 12,
    key_code = 13,
    description = 16,
    use_message = 18,
    plural_name = 20
};

/// What sets off an emote.
enum class Occasion {
    death = 3,
    heartbeat = 5,
    gift = 6,
    use = 7,
    test_passed = 22,
    test_failed = 23
};

enum class Action {
    award_experience = 2,
    give = 3,
    motion = 5,
    move = 6,
    tell = 10,
    turn_to_user = 12,
    stamp_quest = 22,
    teach_spell = 27,
    set_bool = 69,
    take = 74,
    ask = 75,
    test_for_item = 76,
    start_barber = 101,
    add_contract = 119
};

inline constexpr int never_usable = 1;
inline constexpr int usable_from_nearby = 32;
inline constexpr int wall_hook = 2;
inline constexpr int always_on_radar = 4;
inline constexpr int loose_item_state = 0x414;

inline constexpr std::uint32_t human_class = 1; ///< Each player is made from it.
inline constexpr std::uint32_t corpse_class = 21;
inline constexpr std::uint32_t marketplace_class = 61999;

inline constexpr std::string_view place_columns =
    "obj_Cell_Id, origin_X, origin_Y, origin_Z, angles_W, angles_X, angles_Y, angles_Z";

std::string place_values(const Position& position);
std::string sql_text(std::string_view text);

class Weenie {
public:
    /// It appends to `sql`, which must outlive it. ACE looks some classes up by `class_name`.
    Weenie(std::string& sql, std::uint32_t id, Type type, std::string_view name,
           std::string_view class_name = {});

    /// A row of one of the tables of properties.
    void add(std::string_view table, std::string_view columns, std::string_view values) const;

    void set(std::initializer_list<std::pair<Int, std::int64_t>> values) const;
    void set(Bool key, bool value) const { set("bool", key, value); }
    void set(Float key, float value) const { set("float", key, value); }
    void set(Data key, DataId value) const { set("d_i_d", key, value); }
    void set(Text key, std::string_view value) const { set("string", key, sql_text(value)); }

    /// Of the emotes of an occasion, the one whose chance is the least above a die's roll is
    /// played. `label` is that of a test, and `gift` a class.
    void begin_emote(Occasion occasion, float chance = 1, std::string_view label = {},
                     std::uint32_t gift = 0);

    /// Each of `columns` and `values` is empty, or starts with a comma.
    void add_action(Action action, std::string_view columns = {}, std::string_view values = {},
                    float extent = 1);

private:
    void set(std::string_view table, auto key, const auto& value) const {
        add(table, "type, value", fmt::format("{}, {}", static_cast<int>(key), value));
    }

    std::string& sql_;
    std::uint32_t id_;
    int action_count_ = 0;
};

} // namespace acdream::demogen::ace
