// Choices of creation by their names, for the command line.
#include "acdream/core/text.hpp"
#include "acdream/rules/creation.hpp"

#include <fmt/format.h>

namespace acdream::rules {
namespace {

using Names = std::vector<std::string>;

/// The index of the name that `value` gives, either as the name or as a number from 1.
std::size_t index_among(const Names& names, std::string_view what, std::string_view value) {
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (equal_ignoring_case(names[index], value) || parse_unsigned(value) == index + 1) {
            return index;
        }
    }
    throw std::invalid_argument{
        fmt::format("{} can be {}; not \"{}\"", what, fmt::join(names, ", "), value)};
}

template <class Values>
const auto& chosen_among(const Values& values, const auto& name_of_value, std::string_view what,
                         std::string_view value) {
    Names names;
    for (const auto& each : values) {
        names.push_back(name_of_value(each));
    }
    return values[index_among(names, what, value)];
}

bool choose_feature(const dat::Gender& gender, protocol::CharacterLooks& looks,
                    std::string_view what, std::string_view value) {
    if (what == "skin" || what == "hair shade") {
        const float shade = parse_float(value).value_or(-1);
        if (shade < 0 || shade > 1) {
            throw std::invalid_argument{fmt::format("{} is a number from 0 to 1", what)};
        }
        (what == "skin" ? looks.skin_shade : looks.hair_shade) = shade;
        return true;
    }
    for (Feature& feature : features_of(gender)) {
        if (equal_ignoring_case(feature.name, what)) {
            while (feature.value_names.size() < feature.values.size()) {
                feature.value_names.push_back(std::to_string(feature.value_names.size() + 1));
            }
            looks.*feature.member = feature.values[index_among(feature.value_names, what, value)];
            return true;
        }
    }
    return false;
}

void choose_stat(const Tables& tables, protocol::CreateCharacter& creation, std::string_view what,
                 std::string_view value) {
    const std::optional<Stat> stat = stat_named(tables, what);
    if (stat && stat->kind == protocol::StatKind::attribute) {
        creation.attributes.*starting_member(*stat) = parse_unsigned(value).value_or(0);
    } else if (stat && stat->kind == protocol::StatKind::skill &&
               stat->id < creation.skills.size()) {
        creation.skills.at(stat->id) = static_cast<protocol::Training>(
            1 + index_among({"untrained", "trained", "specialised"}, what, value));
    } else {
        throw std::invalid_argument{
            fmt::format("\"{}\" is not heritage, gender, template, start, an attribute, a skill or "
                        "a feature such as hair style",
                        what)};
    }
}

} // namespace

void choose(const Tables& tables, protocol::CreateCharacter& creation, std::string_view what,
            std::string_view value) {
    if (gender_of(tables, creation) == nullptr) {
        throw std::invalid_argument{"the DAT files offer nothing to choose"};
    }
    const std::string key = lower_case(trim(what));
    value = trim(value);
    const dat::Heritage& heritage = *heritage_of(tables, creation);
    const auto entry_name = [](const auto& entry) {
        return entry.value.name;
    };
    if (key == "heritage") {
        creation.heritage = chosen_among(tables.creation.heritages, entry_name, key, value).key;
    } else if (key == "gender") {
        creation.gender = chosen_among(heritage.genders, entry_name, key, value).key;
    } else if (key == "template") {
        const dat::Profession& chosen = chosen_among(
            heritage.professions, [](const auto& each) { return each.name; }, key, value);
        apply_template(tables, creation,
                       static_cast<std::uint32_t>(&chosen - heritage.professions.data()));
    } else if (key == "start") {
        const std::vector<std::uint32_t> areas = start_areas_of(tables, heritage);
        creation.start_area = chosen_among(
            areas, [&](std::uint32_t area) { return tables.creation.start_areas[area].name; }, key,
            value);
    } else if (!choose_feature(*gender_of(tables, creation), creation.looks, key, value)) {
        choose_stat(tables, creation, key, value);
    }
    keep_choices_valid(tables, creation);
}

} // namespace acdream::rules
