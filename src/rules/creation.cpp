#include "acdream/rules/creation.hpp"

#include <algorithm>

namespace acdream::rules {
namespace {

using protocol::CharacterLooks;
using protocol::CreateCharacter;
using protocol::Training;

constexpr std::uint32_t creature_object_type = 10;
constexpr std::uint32_t last_human_heritage = 4;

Feature numbered(std::string_view name, std::uint32_t CharacterLooks::* member, std::size_t count) {
    Feature feature{name, member};
    for (std::uint32_t index = 0; index < count; ++index) {
        feature.values.push_back(index);
    }
    return feature;
}

Feature garments(std::string_view name, std::uint32_t CharacterLooks::* member,
                 const std::vector<dat::Garment>& offered) {
    Feature feature = numbered(name, member, offered.size());
    for (const dat::Garment& garment : offered) {
        feature.value_names.push_back(garment.name);
    }
    return feature;
}

/// As ACE gives them: five free ranks for training, or a bonus of ten for specialising.
protocol::Skill starting_skill(Training training) {
    switch (training) {
    case Training::trained:
        return {.ranks = 5, .training = training, .experience = 526};
    case Training::specialised:
        return {.training = training, .start = 10};
    default:
        return {};
    }
}

bool holds(const std::vector<std::uint32_t>& values, std::uint32_t value) {
    return std::ranges::find(values, value) != values.end();
}

} // namespace

const dat::Heritage* heritage_of(const Tables& tables, const CreateCharacter& creation) {
    return dat::lookup(tables.creation.heritages, creation.heritage);
}

const dat::Gender* gender_of(const Tables& tables, const CreateCharacter& creation) {
    const dat::Heritage* heritage = heritage_of(tables, creation);
    return heritage != nullptr ? dat::lookup(heritage->genders, creation.gender) : nullptr;
}

std::uint32_t protocol::StartingAttributes::* starting_member(Stat attribute) {
    using Start = protocol::StartingAttributes;
    constexpr std::array members{&Start::strength,     &Start::endurance, &Start::quickness,
                                 &Start::coordination, &Start::focus,     &Start::self};
    return members.at(attribute.id - 1);
}

std::int64_t cost_of(const Tables& tables, std::uint32_t heritage, std::uint32_t skill_id,
                     Training training) {
    const dat::Skill* usual = dat::lookup(tables.skills.skills.entries, skill_id);
    if (usual == nullptr || training < Training::trained) {
        return 0;
    }
    // A heritage's price for specialising is on top of its price for training, as ACE charges it.
    if (const dat::Heritage* people = dat::lookup(tables.creation.heritages, heritage)) {
        const auto own = std::ranges::find(people->skill_costs, skill_id, &dat::SkillCost::skill);
        if (own != people->skill_costs.end()) {
            return std::int64_t{own->trained} +
                   (training == Training::trained ? 0 : own->specialised);
        }
    }
    return training == Training::trained ? usual->trained_cost : usual->specialised_cost;
}

std::int64_t attribute_credits_left(const Tables& tables, const CreateCharacter& creation) {
    const dat::Heritage* heritage = heritage_of(tables, creation);
    std::int64_t left = heritage != nullptr ? heritage->attribute_credits : 0;
    for (const Stat attribute : attributes) {
        left -= creation.attributes.*starting_member(attribute);
    }
    return left;
}

std::int64_t skill_credits_left(const Tables& tables, const CreateCharacter& creation) {
    const dat::Heritage* heritage = heritage_of(tables, creation);
    std::int64_t left = heritage != nullptr ? heritage->skill_credits : 0;
    for (std::uint32_t id = 0; id < creation.skills.size(); ++id) {
        left -= cost_of(tables, creation.heritage, id, creation.skills[id]);
    }
    return left;
}

void apply_template(const Tables& tables, CreateCharacter& creation, std::uint32_t index) {
    const dat::Heritage* heritage = heritage_of(tables, creation);
    if (heritage == nullptr || index >= heritage->professions.size()) {
        return;
    }
    const dat::Profession& chosen = heritage->professions[index];
    creation.template_index = index;
    creation.attributes = {chosen.strength,  chosen.endurance, chosen.coordination,
                           chosen.quickness, chosen.focus,     chosen.self};
    for (std::uint32_t id = 0; id < creation.skills.size(); ++id) {
        const bool is_free = cost_of(tables, creation.heritage, id, Training::trained) == 0;
        if (dat::lookup(tables.skills.skills.entries, id) == nullptr) {
            creation.skills[id] = Training::absent;
        } else if (holds(chosen.specialised_skills, id)) {
            creation.skills[id] = Training::specialised;
        } else {
            creation.skills[id] = is_free || holds(chosen.trained_skills, id) ? Training::trained
                                                                              : Training::untrained;
        }
    }
}

std::vector<std::uint32_t> start_areas_of(const Tables& tables, const dat::Heritage& heritage) {
    std::vector<std::uint32_t> areas = heritage.primary_start_areas;
    areas.insert(areas.end(), heritage.secondary_start_areas.begin(),
                 heritage.secondary_start_areas.end());
    std::erase_if(areas,
                  [&](std::uint32_t area) { return area >= tables.creation.start_areas.size(); });
    return areas;
}

std::vector<Feature> features_of(const dat::Gender& gender) {
    Feature headgear = garments("Headgear", &CharacterLooks::headgear_style, gender.headgear);
    headgear.values.insert(headgear.values.begin(), protocol::no_headgear);
    headgear.value_names.insert(headgear.value_names.begin(), "None");
    return {numbered("Hair style", &CharacterLooks::hair_style, gender.hair_styles.size()),
            numbered("Hair colour", &CharacterLooks::hair_colour, gender.hair_colours.size()),
            numbered("Eyes", &CharacterLooks::eyes, gender.eyes.size()),
            numbered("Eye colour", &CharacterLooks::eye_colour, gender.eye_colours.size()),
            numbered("Nose", &CharacterLooks::nose, gender.noses.size()),
            numbered("Mouth", &CharacterLooks::mouth, gender.mouths.size()),
            headgear,
            {"Headgear colour", &CharacterLooks::headgear_colour, gender.clothing_colours},
            garments("Shirt", &CharacterLooks::shirt_style, gender.shirts),
            {"Shirt colour", &CharacterLooks::shirt_colour, gender.clothing_colours},
            garments("Trousers", &CharacterLooks::trousers_style, gender.trousers),
            {"Trousers colour", &CharacterLooks::trousers_colour, gender.clothing_colours},
            garments("Footwear", &CharacterLooks::footwear_style, gender.footwear),
            {"Footwear colour", &CharacterLooks::footwear_colour, gender.clothing_colours}};
}

void keep_choices_valid(const Tables& tables, CreateCharacter& creation) {
    const dat::Heritage* heritage = heritage_of(tables, creation);
    if (heritage == nullptr || heritage->genders.empty()) {
        return;
    }
    if (gender_of(tables, creation) == nullptr) {
        creation.gender = heritage->genders.front().key;
    }
    for (const Feature& feature : features_of(*gender_of(tables, creation))) {
        if (!holds(feature.values, creation.looks.*feature.member)) {
            creation.looks.*feature.member = feature.values.empty() ? 0 : feature.values.front();
        }
    }
    const std::vector<std::uint32_t> areas = start_areas_of(tables, *heritage);
    if (!areas.empty() && !holds(areas, creation.start_area)) {
        creation.start_area = areas.front();
    }
    if (creation.template_index >= heritage->professions.size()) {
        apply_template(tables, creation, 0);
    }
}

std::optional<std::string> problem_with_choices(const Tables& tables,
                                                const CreateCharacter& creation) {
    if (gender_of(tables, creation) == nullptr) {
        return "the DAT files have no such heritage and gender";
    }
    for (const Stat attribute : attributes) {
        const std::uint32_t value = creation.attributes.*starting_member(attribute);
        if (value < min_attribute || value > max_attribute) {
            return fmt::format("{} must be from {} to {}", name_of(tables, attribute),
                               min_attribute, max_attribute);
        }
    }
    if (const std::int64_t left = attribute_credits_left(tables, creation); left < 0) {
        return fmt::format("the attributes take {} credits too many", -left);
    }
    if (std::ranges::max(creation.skills) > Training::specialised) {
        return "a skill has no such level of training";
    }
    if (const std::int64_t left = skill_credits_left(tables, creation); left < 0) {
        return fmt::format("the skills take {} credits too many", -left);
    }
    return std::nullopt;
}

Sheet starting_sheet(const Tables& tables, const CreateCharacter& creation) {
    namespace property = protocol::property;
    Sheet sheet{{.object_type = creature_object_type}};
    protocol::PlayerDescription& player = sheet.player;
    for (const Stat attribute : attributes) {
        (player.*attribute_member(attribute.id)).start =
            creation.attributes.*starting_member(attribute);
    }
    for (const Stat vital : vitals) {
        (player.*vital_member(vital.id)).current = value_of(tables, sheet, vital);
    }
    for (std::uint32_t id = 0; id < creation.skills.size(); ++id) {
        if (creation.skills[id] != Training::absent) {
            player.skills[id] = starting_skill(creation.skills[id]);
        }
    }
    const auto credits =
        static_cast<std::int32_t>(std::max<std::int64_t>(0, skill_credits_left(tables, creation)));
    player.properties.ints = {
        {property::int_burden, 0},
        {property::int_level, 1},
        {property::int_skill_credits, credits},
        {property::int_gender, static_cast<std::int32_t>(creation.gender)},
        {property::int_heritage, static_cast<std::int32_t>(creation.heritage)}};
    if (creation.heritage <= last_human_heritage) {
        player.properties.ints[property::int_jack_of_all_trades] = 1;
    }
    player.properties.strings = {{property::string_name, creation.name}};
    return sheet;
}

} // namespace acdream::rules
