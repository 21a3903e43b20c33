#include "acdream/rules/tables.hpp"

#include "reading.hpp"
#include "rules/materials.hpp"

#include <algorithm>

namespace acdream::rules {

Tables read_tables(const dat::Library& library) {
    return {read_or_empty<dat::CharacterCreation>(library, dat::character_creation_id),
            read_or_empty<dat::SkillTable>(library, dat::skill_table_id),
            read_or_empty(library, dat::vital_table_id, Tables{}.vitals),
            read_or_empty<dat::ExperienceTable>(library, dat::experience_table_id),
            read_material_names(library)};
}

std::vector<std::pair<const dat::Skill*, std::uint32_t>> skills_by_name(const Tables& tables) {
    std::vector<std::pair<const dat::Skill*, std::uint32_t>> skills;
    skills.reserve(tables.skills.skills.entries.size());
    for (const auto& [id, skill] : tables.skills.skills.entries) {
        skills.emplace_back(&skill, id);
    }
    std::ranges::sort(skills, {},
                      [](const auto& entry) { return std::string_view{entry.first->name}; });
    return skills;
}

} // namespace acdream::rules
