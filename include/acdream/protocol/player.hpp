// What a server tells a player about its own character, and how the player improves it.
#pragma once

#include "acdream/core/bytes.hpp"
#include "acdream/protocol/login.hpp"

#include <map>

namespace acdream::protocol {

/// Server: names the player's own object, whose CreateObject follows.
/// ACE: GameMessagePlayerCreate.
struct YouAre {
    ObjectId id;
};

struct Attribute {
    std::uint32_t ranks = 0; ///< Points bought with experience.
    std::uint32_t start = 0;
    std::uint32_t experience = 0;

    /// The value before enchantments.
    [[nodiscard]] std::uint32_t base() const { return start + ranks; }
};

/// Health, stamina or mana. Its maximum also has a share of the attributes.
struct Vital {
    Attribute raised;
    std::uint32_t current = 0;
};

/// A skill's value is `start + ranks` plus its share of the attributes, which the DAT's skill
/// table gives: quickness for Run, and half of strength plus coordination for Jump.
struct Skill {
    std::uint16_t ranks = 0;
    Training training = Training::untrained;
    std::uint32_t experience = 0;
    std::uint32_t start = 0; ///< The bonus for specialising.
    std::uint32_t last_difficulty = 0;
    double last_used_s = 0;
};

namespace skill_id {
inline constexpr std::uint32_t melee_defence = 6;
inline constexpr std::uint32_t jump = 22;
inline constexpr std::uint32_t run = 24;
inline constexpr std::uint32_t light_weapons = 45;
} // namespace skill_id

/// Keys of Properties. Each type of value has its own numbering.
namespace property {
inline constexpr std::uint32_t int_burden = 5;
inline constexpr std::uint32_t int_wielded_slots = 10;
inline constexpr std::uint32_t int_value = 19;
inline constexpr std::uint32_t int_coins = 20;
inline constexpr std::uint32_t int_skill_credits = 24;
inline constexpr std::uint32_t int_level = 25;
inline constexpr std::uint32_t int_armour_level = 28;
inline constexpr std::uint32_t int_combat_mode = 40;
inline constexpr std::uint32_t int_gender = 113;
inline constexpr std::uint32_t int_material = 131;
inline constexpr std::uint32_t int_heritage = 188;
inline constexpr std::uint32_t int_jack_of_all_trades = 326; ///< See bonus_to_all_skills.
inline constexpr std::uint32_t int_extra_carrying = 230;     ///< Augmentations, each of a fifth.
inline constexpr std::uint32_t int_skilled_in_melee = 300; ///< Augmentations, as are the next two.
inline constexpr std::uint32_t int_skilled_in_missiles = 301;
inline constexpr std::uint32_t int_skilled_in_magic = 302;
inline constexpr std::uint32_t int_specialised_bonus = 344;
inline constexpr std::uint32_t int_all_skills_bonus = 365;
inline constexpr std::uint32_t int_gear_health = 379;
inline constexpr std::uint32_t int_enlightenment = 390;
inline constexpr std::uint32_t long_total_experience = 1;
inline constexpr std::uint32_t long_unspent_experience = 2;
inline constexpr std::uint32_t string_name = 1;
inline constexpr std::uint32_t string_inscription = 7;
inline constexpr std::uint32_t string_use = 14;
inline constexpr std::uint32_t string_short_description = 15;
inline constexpr std::uint32_t string_description = 16;
inline constexpr std::uint32_t id_container = 2;
inline constexpr std::uint32_t id_wielder = 3;
} // namespace property

struct Properties {
    std::map<std::uint32_t, std::int32_t> ints;
    std::map<std::uint32_t, std::int64_t> longs;
    std::map<std::uint32_t, bool> bools;
    std::map<std::uint32_t, double> floats;
    std::map<std::uint32_t, std::string> strings;
    std::map<std::uint32_t, DataId> data_ids;
    std::map<std::uint32_t, ObjectId> object_ids;
    std::map<std::uint32_t, Position> positions;
};

/// Server: the character's own figures, sent first on entering the world.
/// ACE: GameEventPlayerDescription.
struct PlayerDescription {
    std::uint32_t object_type = 0;
    Properties properties;
    Attribute strength;
    Attribute endurance;
    Attribute quickness;
    Attribute coordination;
    Attribute focus;
    Attribute self;
    Vital health;
    Vital stamina;
    Vital mana;
    std::map<std::uint32_t, Skill> skills; ///< By skill id.
    bool has_spells = false;
    bool has_enchantments = false;
    Bytes rest; ///< Spells, enchantments, options and possessions. See belongings_of.
};

/// Server: a property has changed, the player's own unless an object is named.
template <class Value>
struct PropertyUpdate {
    std::uint8_t counter = 0;
    std::optional<ObjectId> object;
    std::uint32_t key = 0;
    Value value{};
};

/// ACE: GameMessagePrivateUpdatePropertyInt, GameMessagePublicUpdatePropertyInt.
using IntUpdate = PropertyUpdate<std::int32_t>;
/// ACE: GameMessagePrivateUpdatePropertyInt64, GameMessagePublicUpdatePropertyInt64.
using LongUpdate = PropertyUpdate<std::int64_t>;
/// ACE: GameMessagePrivateUpdateInstanceID, GameMessagePublicUpdateInstanceID.
using ObjectIdUpdate = PropertyUpdate<ObjectId>;
/// ACE: GameMessagePrivateUpdatePropertyBool, GameMessagePublicUpdatePropertyBool.
using BoolUpdate = PropertyUpdate<bool>;
/// ACE: GameMessagePublicUpdatePropertyFloat.
using FloatUpdate = PropertyUpdate<double>;
/// ACE: GameMessagePublicUpdatePropertyString.
using StringUpdate = PropertyUpdate<std::string>;
/// ACE: GameMessagePrivateUpdateDataID, GameMessagePublicUpdatePropertyDataID.
using DataIdUpdate = PropertyUpdate<DataId>;
/// ACE: GameMessagePrivateUpdatePosition.
using PlaceUpdate = PropertyUpdate<Position>;

/// Server: an attribute (1 to 6), a vital (1, 3 or 5) or a skill has changed.
template <class Figures>
struct StatUpdate {
    std::uint8_t counter = 0;
    std::uint32_t id = 0;
    Figures figures{};
};

/// ACE: GameMessagePrivateUpdateAttribute.
using AttributeUpdate = StatUpdate<Attribute>;
/// ACE: GameMessagePrivateUpdateVital.
using VitalUpdate = StatUpdate<Vital>;
/// ACE: GameMessagePrivateUpdateSkill.
using SkillUpdate = StatUpdate<Skill>;

/// Server: how much is left of health (2), stamina (4) or mana (6).
/// ACE: GameMessagePrivateUpdateAttribute2ndLevel.
using VitalLevel = StatUpdate<std::uint32_t>;

enum class StatKind { attribute, vital, skill };

/// Client: spends experience. Answered by the stat's update.
/// ACE: GameActionRaiseAttribute, GameActionRaiseVital, GameActionRaiseSkill.
struct Raise {
    StatKind kind = StatKind::attribute;
    std::uint32_t id = 0;
    std::uint32_t experience = 0;
};

/// Client: spends skill credits, which must be exactly the skill's price.
/// ACE: GameActionTrainSkill.
struct TrainSkill {
    std::uint32_t id = 0;
    std::uint32_t credits = 0;
};

/// Bits of Enchantment::effect.
namespace enchantment_effect {
inline constexpr std::uint32_t on_attribute = 0x1;
inline constexpr std::uint32_t on_vital = 0x2;
inline constexpr std::uint32_t on_skill = 0x10;
inline constexpr std::uint32_t on_all_keys = 0x2000;
inline constexpr std::uint32_t multiplies = 0x4000; ///< Or else it adds.
inline constexpr std::uint32_t on_attack_skills = 0x10000;
inline constexpr std::uint32_t on_defence_skills = 0x20000;
inline constexpr std::uint32_t vitae = 0x800000; ///< The weakness that follows a death.
inline constexpr std::uint32_t beneficial = 0x2000000;
} // namespace enchantment_effect

/// One casting of a spell.
struct EnchantmentId {
    std::uint16_t spell = 0;
    std::uint16_t layer = 0;

    bool operator==(const EnchantmentId&) const = default;
};

/// Server: a spell is on the player. Of those in one category, only the most powerful counts.
/// ACE: GameEventMagicUpdateEnchantment.
struct Enchantment {
    EnchantmentId id;
    std::uint16_t category = 0;
    std::uint32_t power = 0;
    double start_s = 0;
    double duration_s = 0;
    ObjectId caster;
    float degrade_factor = 0;
    float degrade_limit = 0;
    double last_degraded_s = 0;
    std::uint32_t effect = 0; ///< Bits of enchantment_effect.
    std::uint32_t key = 0;
    float value = 0;
    std::optional<std::uint32_t> spell_set;
};

/// Server: a spell has left the player.
/// ACE: GameEventMagicRemoveEnchantment, GameEventMagicDispelEnchantment.
struct EnchantmentEnded {
    EnchantmentId id;
    bool was_dispelled = false; ///< Or else it ran out.
};

/// Server: several have.
/// ACE: GameEventMagicRemoveMultipleEnchantments, GameEventMagicDispelMultipleEnchantments.
struct EnchantmentsEnded {
    std::vector<EnchantmentId> ids;
    bool were_dispelled = false;
};

/// Server: a death has ended all that were not lasting.
/// ACE: GameEventMagicPurgeEnchantments.
struct EnchantmentsPurged {};

/// Server: the same, for a character whose augmentation keeps the beneficial ones.
/// ACE: GameEventMagicPurgeBadEnchantments.
struct HarmfulEnchantmentsPurged {};

namespace option_bit {
inline constexpr std::uint32_t repeat_attacks = 0x2;
} // namespace option_bit

enum class CharacterOption : std::uint32_t { repeat_attacks = 0 };

/// Client: changes an option that the server keeps with the character.
/// ACE: GameActionSetSingleCharacterOption.
struct SetOption {
    CharacterOption option = CharacterOption::repeat_attacks;
    bool is_on = false;
};

/// Client: all options at once, as retail's client saves them. We only read it.
/// ACE: GameActionSetCharacterOptions.
struct SaveOptions {
    std::uint32_t sections = 0;
    std::uint32_t options = 0; ///< Bits of option_bit.
    Bytes rest;
};

/// What is added to every skill. The four human heritages are born with 5.
inline float bonus_to_all_skills(const PlayerDescription& player) {
    constexpr float per_augmentation = 5;
    const auto count = player.properties.ints.find(property::int_jack_of_all_trades);
    return count == player.properties.ints.end()
               ? 0
               : per_augmentation * static_cast<float>(count->second);
}

} // namespace acdream::protocol
