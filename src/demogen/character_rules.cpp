#include "character_rules.hpp"

#include "folk/human.hpp"

#include "acdream/dat/character.hpp"

namespace acdream::demogen {
namespace {

// AC's numbers for these.
constexpr std::uint32_t jump_skill = 22;
constexpr std::uint32_t run_skill = 24;
constexpr std::uint32_t strength = 1;
constexpr std::uint32_t quickness = 3;
constexpr std::uint32_t coordination = 4;

dat::Skill movement_skill(const char* name, const char* description,
                          const dat::SkillFormula& formula) {
    return {.description = description,
            .name = name,
            .specialised_cost = 4,
            .category = 2,
            .offered_at_creation = 1,
            .min_training = 1,
            .formula = formula};
}

dat::SkillTable make_skills() {
    const dat::SkillFormula spring{.first_weight = 1,
                                   .second_weight = 1,
                                   .divisor = 2,
                                   .first_attribute = strength,
                                   .second_attribute = coordination};
    const dat::SkillFormula pace{.first_weight = 1, .first_attribute = quickness};
    dat::SkillTable table;
    table.skills.entries = {{jump_skill, movement_skill("Jump", "How high you leap.", spring)},
                            {run_skill, movement_skill("Run", "How fast you go.", pace)}};
    return table;
}

dat::Gender make_gender(const char* name) {
    return {.name = name, .setup = human::player_setup, .motion_table = human::motion_table};
}

dat::Heritage make_heritage() {
    const dat::Profession wanderer{.name = "Wanderer",
                                   .strength = 55,
                                   .endurance = 55,
                                   .coordination = 55,
                                   .quickness = 55,
                                   .focus = 55,
                                   .self = 55,
                                   .trained_skills = {jump_skill, run_skill}};
    return {.name = "Meadowfolk",
            .setup = human::player_setup,
            .attribute_credits = 330,
            .skill_credits = 52,
            .primary_start_areas = {0},
            .professions = {wanderer},
            .genders = {{1, make_gender("Male")}, {2, make_gender("Female")}}};
}

} // namespace

void add_character_rules(Assets& assets, const Position& start) {
    assets.add(dat::skill_table_id, make_skills());
    assets.add(dat::character_creation_id,
               dat::CharacterCreation{.start_areas = {{"Larkmead", {start}}},
                                      .heritages = {{1, make_heritage()}}});
}

} // namespace acdream::demogen
