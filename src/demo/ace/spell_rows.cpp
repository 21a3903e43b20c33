#include "demo/ace/spell_rows.hpp"

#include "demo/ace/weenie.hpp"
#include "demo/lessons/spells.hpp"

namespace acdream::demogen::ace {
namespace {

/// The columns of one row, as they are gathered.
struct SpellRow {
    std::string columns = "id, name";
    std::string values;

    void add(std::string_view names, const auto&... numbers) {
        columns += fmt::format(", {}", names);
        ((values += fmt::format(", {}", numbers)), ...);
    }
};

void add_bolts(SpellRow& row, const rules::SpellRule& rule) {
    constexpr float between_bolts_m = 0.5F;
    const rules::SpellRule::Bolts& bolts = rule.bolts;
    row.add("wcid, e_Type, num_Projectiles, spread_Angle, non_Tracking, padding_Origin_X",
            bolts.class_id, bolts.damage_type, bolts.count, bolts.spread_deg, bolts.arcs,
            bolts.spread_deg == 0 ? between_bolts_m : 0);
    row.add("base_Intensity, variance", rule.most / 2, rule.most - rule.most / 2);
}

void add_particulars(SpellRow& row, const dat::Spell& spell, const rules::SpellRule& rule) {
    constexpr int within_caster = 0x5;
    constexpr int from_target_to_caster = 0x6;
    constexpr int harmful = 2;
    constexpr int health_damage = 0x80;
    const bool is_on_self = (spell.flags & rules::spell_flag::on_self) != 0;
    switch (spell.kind) {
    case rules::spell_kind::boost: // Stamina and mana have the next two bits.
        return row.add("damage_Type, boost, boost_Variance", health_damage << rule.vital / 2,
                       rule.most / 2, rule.most - rule.most / 2);
    case rules::spell_kind::transfer: // What is left of a vital has the number after its maximum.
        return row.add(
            "source, destination, proportion, loss_Percent, transfer_Cap, transfer_Bitfield",
            rule.from_vital + 1, rule.vital + 1, rules::drained_share, 0, 0,
            is_on_self ? within_caster : from_target_to_caster);
    case rules::spell_kind::life_projectile:
        return row.add("drain_Percentage, damage_Ratio", rules::drained_share, 1);
    case rules::spell_kind::dispel:
        return row.add(
            "min_Power, max_Power, power_Variance, dispel_School, align, number, number_Variance",
            0, 1000, 1, 0, harmful, -1, 0);
    case rules::spell_kind::enchanting_projectile:
        return row.add("dot_Duration", rule.change_s);
    case rules::spell_kind::portal_sending:
        return row.add("position_Obj_Cell_ID, position_Origin_X, position_Origin_Y, "
                       "position_Origin_Z, position_Angles_W, "
                       "position_Angles_X, position_Angles_Y, position_Angles_Z",
                       place_values(rule.destination.value()));
    default:
        return;
    }
}

} // namespace

std::string spell_rows() {
    // Without its row ACE stops when a player dies.
    std::string sql = "REPLACE INTO spell (id, name, stat_Mod_Type, stat_Mod_Key, stat_Mod_Val) "
                      "VALUES (666, 'Vitae', 0xA06012, 0, 1);\n";
    for (const DemoSpell& spell : demo_spells()) {
        const rules::SpellRule& rule = spell.rule;
        SpellRow row{.values = fmt::format("{}, {}", rule.id, sql_text(spell.listed.name))};
        if (rule.change.effect != 0) {
            row.add("stat_Mod_Type, stat_Mod_Key, stat_Mod_Val", rule.change.effect,
                    rule.change.key, rule.change.value);
        }
        if (rule.bolts.class_id != 0) {
            add_bolts(row, rule);
        }
        add_particulars(row, spell.listed, rule);
        sql += fmt::format("REPLACE INTO spell ({}) VALUES ({});\n", row.columns, row.values);
    }
    return sql;
}

std::string recipe_rows() {
    constexpr std::uint32_t weapon_tinkering = 28;
    constexpr DataId iron_script{0x3800001A}; // One of ACE's own, which adds 1 to the damage.
    std::string sql;
    std::uint32_t id = 61000;
    for (const rules::Recipe& recipe : recipes()) {
        const bool tinkers = recipe.product.class_id == 0;
        sql += fmt::format("\nREPLACE INTO recipe (id, unknown_1, skill, difficulty, salvage_Type, "
                           "success_W_C_I_D, success_Amount, "
                           "success_Message, fail_W_C_I_D, fail_Amount, "
                           "success_Destroy_Source_Chance, success_Destroy_Source_Amount, "
                           "success_Destroy_Target_Chance, success_Destroy_Target_Amount, "
                           "fail_Destroy_Source_Chance, "
                           "fail_Destroy_Source_Amount, fail_Destroy_Target_Chance, "
                           "fail_Destroy_Target_Amount, data_Id) "
                           "VALUES ({0}, 0, {1}, 0, {2:d}, {3}, {4}, {5}, 0, 0, 1, 1, {6:d}, "
                           "{6:d}, 1, 1, 1, 1, 0);\n"
                           "INSERT INTO cook_book (recipe_Id, source_W_C_I_D, target_W_C_I_D) "
                           "VALUES ({0}, {7}, {8});\n",
                           ++id, tinkers ? weapon_tinkering : 0, tinkers, recipe.product.class_id,
                           tinkers ? 0 : recipe.product.count, sql_text(recipe.words), !tinkers,
                           recipe.source, recipe.target);
        if (tinkers) {
            sql += fmt::format(
                "INSERT INTO recipe_mod (recipe_Id, executes_On_Success, health, stamina, mana, "
                "unknown_7, "
                "data_Id, unknown_9, instance_Id) VALUES ({}, TRUE, 0, 0, 0, FALSE, {}, 0, 0);\n",
                id, iron_script);
        }
    }
    return sql;
}

} // namespace acdream::demogen::ace
