// What a server tells a player about its own character.
#pragma once

#include "acdream/core/bytes.hpp"
#include "acdream/protocol/login.hpp"

#include <map>

namespace acdream::protocol {

/// Server: names the player's own object, whose CreateObject follows.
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
inline constexpr std::uint32_t jump = 22;
inline constexpr std::uint32_t run = 24;
} // namespace skill_id

/// Keys of Properties. Each type of value has its own numbering.
namespace property {
inline constexpr std::uint32_t int_burden = 5;
inline constexpr std::uint32_t int_level = 25;
inline constexpr std::uint32_t int_gender = 113;
inline constexpr std::uint32_t int_heritage = 188;
inline constexpr std::uint32_t int_jack_of_all_trades = 326; ///< See bonus_to_all_skills.
inline constexpr std::uint32_t int_extra_carrying = 230;     ///< Augmentations, each of a fifth.
inline constexpr std::uint32_t int_all_skills_bonus = 365;
inline constexpr std::uint32_t string_name = 1;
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
    Bytes rest; ///< Spells, enchantments, options and the lists of possessions, undecoded.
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
