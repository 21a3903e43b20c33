// The rules for making a character, and the skills that one can have.
#pragma once

#include "acdream/core/position.hpp"
#include "acdream/dat/appearance.hpp"

#include <string>

namespace acdream::dat {

struct StartArea {
    std::string name;
    std::vector<Position> positions;
};

/// A heritage's own price for a skill.
struct SkillCost {
    std::uint32_t skill = 0;
    std::int32_t trained = 0;
    std::int32_t specialised = 0;
};

/// A ready-made choice of attributes and skills.
struct Profession {
    std::string name;
    DataId icon;
    std::uint32_t title = 0;
    std::uint32_t strength = 10;
    std::uint32_t endurance = 10;
    std::uint32_t coordination = 10;
    std::uint32_t quickness = 10;
    std::uint32_t focus = 10;
    std::uint32_t self = 10;
    std::vector<std::uint32_t> trained_skills;
    std::vector<std::uint32_t> specialised_skills;
};

struct HairStyle {
    DataId icon;
    std::uint8_t is_bald = 0;
    DataId alternate_setup;
    Appearance appearance;
};

struct EyeStyle {
    DataId icon;
    DataId bald_icon;
    Appearance appearance;
    Appearance bald_appearance;
};

/// A nose or a mouth.
struct FaceStyle {
    DataId icon;
    Appearance appearance;
};

struct Garment {
    std::string name;
    DataId clothing_table;
    std::uint32_t weenie = 0; ///< The server's class of object.
};

struct Gender {
    std::string name;
    std::uint32_t scale_percent = 100;
    DataId setup;
    DataId sound_table;
    DataId icon;
    DataId base_palette;
    DataId skin_palettes;
    DataId script_table;
    DataId motion_table;
    DataId combat_table;
    Appearance appearance;
    std::vector<DataId> hair_colours; ///< Palette sets.
    std::vector<HairStyle> hair_styles;
    std::vector<DataId> eye_colours; ///< Palettes.
    std::vector<EyeStyle> eyes;
    std::vector<FaceStyle> noses;
    std::vector<FaceStyle> mouths;
    std::vector<Garment> headgear;
    std::vector<Garment> shirts;
    std::vector<Garment> trousers;
    std::vector<Garment> footwear;
    std::vector<std::uint32_t> clothing_colours; ///< Keys of a garment's dyes.
};

struct Heritage {
    std::string name;
    DataId icon;
    DataId setup;
    DataId backdrop_setup;
    std::uint32_t attribute_credits = 0;
    std::uint32_t skill_credits = 0;
    std::vector<std::uint32_t> primary_start_areas;
    std::vector<std::uint32_t> secondary_start_areas;
    std::vector<SkillCost> skill_costs;
    std::vector<Profession> professions;  ///< Other tools call these templates.
    std::uint8_t gender_bucket_class = 1; ///< Sizes the retail client's hash table.
    Table<std::uint32_t, Gender> genders;
};

inline constexpr DataId character_creation_id{0x0E000002};

struct CharacterCreation {
    static constexpr RecordType type{"CharGen", FileKind::portal, character_creation_id.value,
                                     character_creation_id.value};

    DataId second_id = character_creation_id; ///< The record names itself twice.
    std::vector<StartArea> start_areas;
    std::uint8_t heritage_bucket_class = 1; ///< Sizes the retail client's hash table.
    Table<std::uint32_t, Heritage> heritages;
};

/// (bonus + first_weight * first + second_weight * second) / divisor, of two attributes' values.
struct SkillFormula {
    std::uint32_t bonus = 0;
    std::uint32_t first_weight = 0;
    std::uint32_t second_weight = 0;
    std::uint32_t divisor = 1;
    std::uint32_t first_attribute = 0;
    std::uint32_t second_attribute = 0;
};

struct Skill {
    std::string description;
    std::string name;
    DataId icon;
    std::int32_t trained_cost = 0;
    std::int32_t specialised_cost = 0; ///< Includes the cost of training it.
    std::uint32_t category = 0;        ///< 1 combat, 2 other, 3 magic.
    std::uint32_t offered_at_creation = 0;
    std::uint32_t min_training = 0; ///< 1 if it works untrained, 2 if it must be trained.
    SkillFormula formula;
    double upper_bound = 0;
    double lower_bound = 0;
    double learn_rate = 0;
};

inline constexpr DataId skill_table_id{0x0E000004};

struct SkillTable {
    static constexpr RecordType type{"SkillTable", FileKind::portal, skill_table_id.value,
                                     skill_table_id.value};

    HashTable<std::uint32_t, Skill> skills;
};

inline constexpr DataId vital_table_id{0x0E000003};

/// How the most health, stamina and mana follow from the attributes.
struct VitalTable {
    static constexpr RecordType type{"SecondaryAttributeTable", FileKind::portal,
                                     vital_table_id.value, vital_table_id.value};

    SkillFormula health;
    SkillFormula stamina;
    SkillFormula mana;
};

inline constexpr DataId experience_table_id{0x0E000018};

/// The total experience that each rank or level takes, from the 0th.
struct ExperienceTable {
    static constexpr RecordType type{"XpTable", FileKind::portal, experience_table_id.value,
                                     experience_table_id.value};

    std::vector<std::uint32_t> attribute_ranks;
    std::vector<std::uint32_t> vital_ranks;
    std::vector<std::uint32_t> trained_ranks;
    std::vector<std::uint32_t> specialised_ranks;
    std::vector<std::uint64_t> levels;
    std::vector<std::uint32_t> skill_credits; ///< That each level gives.
};

/// The motion for one kind of attack.
struct Manoeuvre {
    std::uint32_t stance = 0;
    std::uint32_t height = 0;
    std::uint32_t attack_type = 0;
    std::uint32_t least_skill = 0;
    std::uint32_t motion = 0;
};

struct CombatTable {
    static constexpr RecordType type = portal_type("CombatTable", 0x30);

    std::vector<Manoeuvre> manoeuvres;
};

} // namespace acdream::dat
