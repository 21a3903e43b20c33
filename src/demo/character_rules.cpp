#include "demo/character_rules.hpp"

#include "dat/mappers.hpp"
#include "demo/folk/human.hpp"
#include "demo/skills.hpp"
#include "rules/materials.hpp"

#include "acdream/rules/sheet.hpp"

#include <algorithm>

namespace acdream::demogen {
namespace {

namespace skill_id = protocol::skill_id;

/// Retail's have underscores for spaces.
dat::DualDidMapper make_material_names() {
    dat::DualDidMapper mapper;
    for (auto& [number, name] : rules::usual_material_names()) {
        std::ranges::replace(name, ' ', '_');
        mapper.names.entries.push_back({number, name});
    }
    return mapper;
}

/// Health is half of endurance, stamina is endurance, and mana is self.
dat::VitalTable make_vitals() {
    return {.health = {.first_weight = 1, .divisor = 2, .first_attribute = rules::endurance.id},
            .stamina = {.first_weight = 1, .first_attribute = rules::endurance.id},
            .mana = {.first_weight = 1, .first_attribute = rules::self.id}};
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

// Each profession starts with a title. ACE takes only numbers that retail has.
constexpr std::uint32_t wanderer_title = 14;
constexpr std::uint32_t warden_title = 11;
constexpr std::uint32_t scout_title = 9;

dat::Heritage make_heritage(const char* name, dat::Gender choices, std::uint32_t scale_percent,
                            std::uint32_t home) {
    const std::vector<dat::Profession> professions{
        {"Wanderer",
         {},
         wanderer_title,
         55,
         55,
         55,
         55,
         55,
         55,
         {skill_id::jump, skill_id::run, skill_id::light_weapons, skill_id::melee_defence}},
        {"Warden",
         {},
         warden_title,
         100,
         90,
         70,
         50,
         10,
         10,
         {skill_id::jump, skill_id::run},
         {skill_id::light_weapons, skill_id::melee_defence}},
        {"Scout",
         {},
         scout_title,
         50,
         60,
         90,
         100,
         20,
         10,
         {skill_id::light_weapons, skill_id::melee_defence},
         {skill_id::jump, skill_id::run}}};
    choices.scale_percent = scale_percent;
    dat::Gender male = choices;
    male.name = "Male";
    dat::Gender female = choices;
    female.name = "Female";
    std::swap(female.hair_styles.at(0), female.hair_styles.at(1));
    female.hair_styles.pop_back(); // The beard.
    return {.name = name,
            .setup = human::player_setup,
            .attribute_credits = 330,
            .skill_credits = 32,
            .primary_start_areas = {home},
            .secondary_start_areas = {1 - home},
            .professions = professions,
            .genders = {{1, male}, {2, female}}};
}

} // namespace

void add_character_rules(Assets& assets, const dat::Gender& choices, const Landmarks& landmarks) {
    assets.add(dat::skill_table_id, make_skills());
    assets.add(dat::materials_id, make_material_names());
    assets.add(dat::vital_table_id, make_vitals());
    assets.add(dat::experience_table_id, make_experience());
    assets.add(
        dat::character_creation_id,
        dat::CharacterCreation{.start_areas = {{"Larkmead", {landmarks.start}},
                                               {"The cottage gate", {landmarks.garden_gate}}},
                               .heritages = {{1, make_heritage("Meadowfolk", choices, 100, 0)},
                                             {2, make_heritage("Hillfolk", choices, 92, 1)}}});
}

} // namespace acdream::demogen
