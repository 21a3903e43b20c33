#include "acdream/client/default_character.hpp"

#include "acdream/dat/character.hpp"

#include <algorithm>

namespace acdream::client {
namespace {

[[noreturn]] void fail(DataId table, std::string_view problem) {
    throw dat::OpenError{
        fmt::format("{} record {}: {}", dat::file_name(dat::FileKind::portal), table, problem)};
}

template <class Record>
Record read_table(const dat::Library& library, DataId id) {
    try {
        if (std::optional<Record> record = library.find<Record>(id)) {
            return std::move(*record);
        }
    } catch (const DecodeError& error) {
        throw dat::OpenError{error.what()};
    }
    fail(id, fmt::format("the {} table is missing", Record::type.name));
}

template <class Value>
const auto& lowest_entry(const dat::Table<std::uint32_t, Value>& table, std::string_view what) {
    if (table.empty()) {
        fail(dat::character_creation_id, fmt::format("it lists no {}", what));
    }
    return *std::min_element(table.begin(), table.end(),
                             [](const auto& a, const auto& b) { return a.key < b.key; });
}

/// The credits, spread evenly. Retail's first template is "Custom", which spends none.
protocol::StartingAttributes even_attributes(std::uint32_t credits) {
    constexpr std::uint32_t attribute_count = 6;
    const std::uint32_t each = std::clamp(credits / attribute_count, 10U, 100U);
    return {each, each, each, each, each, each};
}

/// Skills that cost nothing come trained, as in retail.
void choose_skills(protocol::CreateCharacter& character, const dat::SkillTable& table,
                   const dat::Heritage& heritage) {
    for (const auto& [id, skill] : table.skills.entries) {
        std::int32_t cost = skill.trained_cost;
        for (const dat::SkillCost& own : heritage.skill_costs) {
            cost = own.skill == id ? own.trained : cost;
        }
        if (id < character.skills.size()) {
            character.skills[id] =
                cost == 0 ? protocol::Training::trained : protocol::Training::untrained;
        }
    }
}

protocol::CharacterLooks plain_looks(const dat::Gender& gender) {
    const auto colour = [&gender](std::size_t index) {
        const std::vector<std::uint32_t>& colours = gender.clothing_colours;
        return colours.empty() ? 0 : colours[index % colours.size()];
    };
    constexpr double middle_shade = 0.5;
    return {.shirt_colour = colour(0),
            .trousers_colour = colour(1),
            .footwear_colour = colour(2),
            .skin_shade = middle_shade,
            .hair_shade = middle_shade,
            .shirt_shade = middle_shade,
            .trousers_shade = middle_shade,
            .footwear_shade = middle_shade};
}

} // namespace

protocol::CreateCharacter default_character(const dat::Library& library) {
    const auto rules = read_table<dat::CharacterCreation>(library, dat::character_creation_id);
    const auto& [heritage_id, heritage] = lowest_entry(rules.heritages, "heritage");
    const auto& [gender_id, gender] = lowest_entry(heritage.genders, "gender");

    protocol::CreateCharacter character{.heritage = heritage_id,
                                        .gender = gender_id,
                                        .looks = plain_looks(gender),
                                        .attributes = even_attributes(heritage.attribute_credits)};
    if (!heritage.primary_start_areas.empty()) {
        character.start_area = heritage.primary_start_areas.front();
    }
    choose_skills(character, read_table<dat::SkillTable>(library, dat::skill_table_id), heritage);
    return character;
}

Position first_start_position(const dat::Library& library) {
    const auto rules = read_table<dat::CharacterCreation>(library, dat::character_creation_id);
    if (rules.start_areas.empty() || rules.start_areas.front().positions.empty() ||
        !is_plausible(rules.start_areas.front().positions.front())) {
        fail(dat::character_creation_id, "it has no usable start area");
    }
    return rules.start_areas.front().positions.front();
}

protocol::DatIterations iterations_of(const dat::Library& library) {
    return {.portal = library.iteration(dat::FileKind::portal),
            .cell = library.iteration(dat::FileKind::cell),
            .language = library.iteration(dat::FileKind::language)};
}

} // namespace acdream::client
