// The DAT files' tables about characters, which the client and the embedded server both go by.
#pragma once

#include "acdream/dat/character.hpp"
#include "acdream/dat/library.hpp"

namespace acdream::rules {

/// One that the files lack, or that is damaged, is empty.
struct Tables {
    dat::CharacterCreation creation;
    dat::SkillTable skills;

    /// Unless the files say otherwise: half of endurance (2), endurance, and self (6).
    dat::VitalTable vitals{.health = {.first_weight = 1, .divisor = 2, .first_attribute = 2},
                           .stamina = {.first_weight = 1, .first_attribute = 2},
                           .mana = {.first_weight = 1, .first_attribute = 6}};
    dat::ExperienceTable experience;
    std::map<std::uint32_t, std::string> materials; ///< Their names, such as "Black Opal".
};

Tables read_tables(const dat::Library& library);

/// Every skill with its id, in the order of their names. The pointers are into `tables`.
std::vector<std::pair<const dat::Skill*, std::uint32_t>> skills_by_name(const Tables& tables);

} // namespace acdream::rules
