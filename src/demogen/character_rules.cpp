#include "character_rules.hpp"

#include "folk/human.hpp"

#include "acdream/dat/character.hpp"

#include <algorithm>

namespace acdream::demogen {
namespace {

// AC's numbers for these.
constexpr std::uint32_t jump_skill = 22;
constexpr std::uint32_t run_skill = 24;
constexpr std::uint32_t strength = 1;
constexpr std::uint32_t endurance = 2;
constexpr std::uint32_t quickness = 3;
constexpr std::uint32_t coordination = 4;
constexpr std::uint32_t self = 6;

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

/// Health is half of endurance, stamina is endurance, and mana is self.
dat::VitalTable make_vitals() {
    return {.health = {.first_weight = 1, .divisor = 2, .first_attribute = endurance},
            .stamina = {.first_weight = 1, .first_attribute = endurance},
            .mana = {.first_weight = 1, .first_attribute = self}};
}

/// Each rank and level costs a little more than the last.
dat::ExperienceTable make_experience() {
    constexpr std::uint32_t rank_count = 100;
    dat::ExperienceTable table;
    for (std::uint32_t rank = 0; rank <= rank_count; ++rank) {
        const std::uint32_t level_ups = std::max(rank, 1U) - 1;
        table.attribute_ranks.push_back(50 * rank * rank);
        table.vital_ranks.push_back(30 * rank * rank);
        table.trained_ranks.push_back(21 * rank * rank);
        table.specialised_ranks.push_back(10 * rank * rank);
        table.levels.push_back(std::uint64_t{500} * level_ups * level_ups);
        table.skill_credits.push_back(level_ups > 0 ? 1 : 0);
    }
    return table;
}

dat::Gender named(dat::Gender gender, const char* name) {
    gender.name = name;
    return gender;
}

dat::Heritage make_heritage(const dat::Gender& choices) {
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
            .genders = {{1, named(choices, "Male")}, {2, named(choices, "Female")}}};
}

} // namespace

void add_character_rules(Assets& assets, const dat::Gender& choices, const Position& start) {
    assets.add(dat::skill_table_id, make_skills());
    assets.add(dat::vital_table_id, make_vitals());
    assets.add(dat::experience_table_id, make_experience());
    assets.add(dat::character_creation_id,
               dat::CharacterCreation{.start_areas = {{"Larkmead", {start}}},
                                      .heritages = {{1, make_heritage(choices)}}});
}

} // namespace acdream::demogen
