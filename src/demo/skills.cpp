#include "demo/skills.hpp"

#include "acdream/rules/sheet.hpp"

#include <algorithm>

namespace acdream::demogen {
namespace {

struct SkillRow {
    std::uint32_t id;
    std::int32_t cost; ///< In credits, to train it.
    bool works_untrained;
    rules::Stat first; ///< It starts from the sum of these two attributes, over the divisor.
    rules::Stat second;
    std::uint32_t divisor;
    const char* description;
};

std::vector<SkillRow> skill_rows() {
    const auto& [strength, endurance, coordination, quickness, focus, self] = rules::attributes;
    constexpr rules::Stat none;
    return {
        {6, 10, true, quickness, coordination, 3, "How often a blow misses you."},
        {7, 6, true, quickness, coordination, 5, "How often an arrow misses you."},
        {14, 0, true, focus, none, 3, "Waking the magic in items."},
        {15, 0, true, focus, self, 7, "How often you resist a spell."},
        {16, 6, false, focus, self, 6, "Casting for less mana."},
        {18, 2, true, focus, coordination, 2, "Improving plain items with salvage."},
        {19, 2, true, none, none, 1, "Sizing up other people."},
        {20, 4, true, none, none, 1, "Hiding your figures from others."},
        {21, 6, false, focus, coordination, 3, "Using healing kits."},
        {22, 0, true, strength, coordination, 2, "How high you leap."},
        {23, 6, false, focus, coordination, 3, "Opening locks without their keys."},
        {24, 0, true, quickness, none, 1, "How fast you go."},
        {27, 4, true, none, none, 1, "Sizing up creatures."},
        {28, 4, true, focus, strength, 2, "Improving weapons with salvage."},
        {29, 4, true, focus, endurance, 2, "Improving armour with salvage."},
        {30, 4, true, focus, none, 1, "Improving magic items with salvage."},
        {31, 8, false, focus, self, 4, "Spells on attributes and skills."},
        {32, 8, false, focus, self, 4, "Spells on things and portals."},
        {33, 12, false, focus, self, 4, "Spells that heal, harm and protect."},
        {34, 16, false, focus, self, 4, "Bolts of fire, frost and the rest."},
        {35, 4, true, none, none, 1, "Gaining more from your vassals."},
        {36, 0, true, none, none, 1, "Passing more to your patron."},
        {37, 4, false, focus, coordination, 3, "Making arrows."},
        {38, 6, false, focus, coordination, 3, "Making potions and oils."},
        {39, 4, false, focus, coordination, 3, "Making meals."},
        {40, 0, true, none, none, 1, "Getting materials out of loot."},
        {41, 8, true, strength, coordination, 3, "Fighting with great weapons."},
        {43, 16, false, focus, self, 4, "Spells that corrode and weaken."},
        {44, 6, true, strength, coordination, 3, "Fighting with heavy weapons."},
        {45, 4, true, strength, coordination, 3, "How often your sword or fist lands."},
        {46, 4, true, quickness, coordination, 3, "Fighting by speed."},
        {47, 6, true, coordination, none, 2, "Shooting and throwing."},
        {48, 2, true, strength, coordination, 2, "Making the most of a shield."},
        {49, 2, true, coordination, coordination, 3, "Fighting with a weapon in each hand."},
        {50, 4, false, strength, quickness, 3, "Hitting harder, at a risk."},
        {51, 4, false, quickness, coordination, 3, "Hitting harder from behind."},
        {52, 2, false, strength, coordination, 3, "Blows that also weaken."},
        {54, 8, false, endurance, self, 3, "Calling creatures to fight for you."},
    };
}

dat::Skill skill_from(const SkillRow& row) {
    constexpr std::uint32_t for_combat = 1;
    constexpr std::uint32_t for_other_uses = 2;
    constexpr std::int32_t min_specialised_cost = 4;
    return {.description = row.description,
            .name = rules::name_of({}, rules::skill(row.id)),
            .trained_cost = row.cost,
            .specialised_cost = std::max(min_specialised_cost, 2 * row.cost),
            .category = row.cost > 0 ? for_combat : for_other_uses,
            .offered_at_creation = 1,
            .min_training = row.works_untrained ? 1U : 2U,
            .formula = {.first_weight = row.first.id != 0 ? 1U : 0U,
                        .second_weight = row.second.id != 0 ? 1U : 0U,
                        .divisor = row.divisor,
                        .first_attribute = row.first.id,
                        .second_attribute = row.second.id}};
}

} // namespace

dat::SkillTable make_skills() {
    dat::SkillTable table;
    for (const SkillRow& row : skill_rows()) {
        table.skills.entries.push_back({row.id, skill_from(row)});
    }
    return table;
}

} // namespace acdream::demogen
