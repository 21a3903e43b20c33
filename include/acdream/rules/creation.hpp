// The choices that make a new character, what they cost, and which are allowed.
#pragma once

#include "acdream/rules/sheet.hpp"

namespace acdream::rules {

inline constexpr std::uint32_t min_attribute = 10;
inline constexpr std::uint32_t max_attribute = 100;

// Their names in release 0.1.
inline constexpr auto least_attribute = min_attribute;
inline constexpr auto most_attribute = max_attribute;

/// Each is null if the tables have no such thing.
const dat::Heritage* heritage_of(const Tables& tables, const protocol::CreateCharacter& creation);
const dat::Gender* gender_of(const Tables& tables, const protocol::CreateCharacter& creation);

/// The member that holds one of `attributes`.
std::uint32_t protocol::StartingAttributes::* starting_member(Stat attribute);

/// The skill credits that a level of training takes, all told, for one of that heritage.
std::int64_t cost_of(const Tables& tables, std::uint32_t heritage, std::uint32_t skill_id,
                     protocol::Training training);

/// Each is negative if too much has been spent.
std::int64_t attribute_credits_left(const Tables& tables,
                                    const protocol::CreateCharacter& creation);
std::int64_t skill_credits_left(const Tables& tables, const protocol::CreateCharacter& creation);

/// Sets the attributes and skills of one of the heritage's templates. Skills that cost nothing
/// come trained, as in retail.
void apply_template(const Tables& tables, protocol::CreateCharacter& creation, std::uint32_t index);

/// The start areas that the heritage may choose, as indices of the creation table's.
std::vector<std::uint32_t> start_areas_of(const Tables& tables, const dat::Heritage& heritage);

/// One thing about the looks that can be chosen.
struct Feature {
    std::string_view name;
    std::uint32_t protocol::CharacterLooks::* member = nullptr;
    std::vector<std::uint32_t> values;
    std::vector<std::string> value_names; ///< Only garments have them.
};

std::vector<Feature> features_of(const dat::Gender& gender);

/// After a change of heritage or gender, replaces each choice that it does not offer.
void keep_choices_valid(const Tables& tables, protocol::CreateCharacter& creation);

/// Why a server would refuse or ignore the choices, in words for the player. The name is not
/// judged.
std::optional<std::string> problem_with_choices(const Tables& tables,
                                                const protocol::CreateCharacter& creation);

/// Makes a choice by name, such as "heritage" and "Aluvian", "hair style" and "2", "strength" and
/// "80", or "run" and "specialised". Throws std::invalid_argument, which says what would do.
void choose(const Tables& tables, protocol::CreateCharacter& creation, std::string_view what,
            std::string_view value);

/// The figures with which the character starts.
Sheet starting_sheet(const Tables& tables, const protocol::CreateCharacter& creation);

} // namespace acdream::rules
