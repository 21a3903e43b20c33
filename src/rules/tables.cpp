#include "acdream/rules/tables.hpp"

#include "reading.hpp"

namespace acdream::rules {

Tables read_tables(const dat::Library& library) {
    return {read_or_empty<dat::CharacterCreation>(library, dat::character_creation_id),
            read_or_empty<dat::SkillTable>(library, dat::skill_table_id),
            read_or_empty(library, dat::vital_table_id, Tables{}.vitals),
            read_or_empty<dat::ExperienceTable>(library, dat::experience_table_id)};
}

} // namespace acdream::rules
