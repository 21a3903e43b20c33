// A character's figures: what its attributes, vitals and skills come to, and what raising one
// costs.
#pragma once

#include "acdream/protocol/player.hpp"
#include "acdream/rules/tables.hpp"

namespace acdream::rules {

/// An attribute, a vital or a skill.
struct Stat {
    protocol::StatKind kind = protocol::StatKind::attribute;
    std::uint32_t id = 0;

    bool operator==(const Stat&) const = default;
};

inline constexpr Stat strength{protocol::StatKind::attribute, 1};
inline constexpr Stat endurance{protocol::StatKind::attribute, 2};
inline constexpr Stat quickness{protocol::StatKind::attribute, 3};
inline constexpr Stat coordination{protocol::StatKind::attribute, 4};
inline constexpr Stat focus{protocol::StatKind::attribute, 5};
inline constexpr Stat self{protocol::StatKind::attribute, 6};
inline constexpr Stat health{protocol::StatKind::vital, 1};
inline constexpr Stat stamina{protocol::StatKind::vital, 3};
inline constexpr Stat mana{protocol::StatKind::vital, 5};

/// In the order in which AC shows them.
inline constexpr std::array attributes{strength, endurance, coordination, quickness, focus, self};
inline constexpr std::array vitals{health, stamina, mana};

constexpr Stat skill(std::uint32_t id) {
    return {protocol::StatKind::skill, id};
}

struct Sheet {
    protocol::PlayerDescription player;
    std::vector<protocol::Enchantment> enchantments;

    /// Each is 0 for a property that the server has not sent.
    [[nodiscard]] std::int32_t number(std::uint32_t int_property) const;
    [[nodiscard]] std::int64_t total_experience() const;
    [[nodiscard]] std::int64_t unspent_experience() const;

    [[nodiscard]] protocol::Training training_in(std::uint32_t skill_id) const;

    /// What is left of a vital.
    [[nodiscard]] std::uint32_t current(Stat vital) const;
};

/// The member of a description that holds an attribute or a vital. Null for an unknown id.
protocol::Attribute protocol::PlayerDescription::* attribute_member(std::uint32_t id);
protocol::Vital protocol::PlayerDescription::* vital_member(std::uint32_t id);

/// With enchantments. Of a vital, its most.
std::uint32_t value_of(const Tables& tables, const Sheet& sheet, Stat stat);

/// Without enchantments, or the bonuses that count as those. Wielding often goes by this.
std::uint32_t base_value_of(const Tables& tables, const Sheet& sheet, Stat stat);

/// The one of its category that takes effect in its place. Null if it takes effect itself.
const protocol::Enchantment* overrider_of(const Sheet& sheet, const protocol::Enchantment& one);

/// The experience that one more point takes. None at the top, or for a skill that is not trained.
std::optional<std::uint32_t> cost_of_raising(const Tables& tables, const Sheet& sheet, Stat stat);

struct Purchase {
    std::uint32_t points = 0;
    std::uint32_t experience = 0;
};

/// The most points, up to so many, that the unspent experience pays for.
Purchase affordable_raise(const Tables& tables, const Sheet& sheet, Stat stat,
                          std::uint32_t max_points);

/// The weakness that follows a death. Experience that is earned works it off.
struct Vitae {
    int penalty_per_cent = 0;
    std::int64_t experience_to_next = 0; ///< To lose one per cent of it.
    std::int64_t experience_to_clear = 0;
};

std::optional<Vitae> vitae_of(const Sheet& sheet);

/// Moves unspent experience into a stat, as a server does. Returns false if it cannot be done.
bool spend(const Tables& tables, Sheet& sheet, Stat stat, std::uint32_t experience);

/// The total experience at which a level begins. None past the last level.
std::optional<std::uint64_t> experience_for_level(const Tables& tables, std::int64_t level);

/// The burden that can be carried without slowing. Three times as much can be carried at all.
std::uint32_t burden_capacity(const Tables& tables, const Sheet& sheet);

std::string name_of(const Tables& tables, Stat stat);

/// In any letter case.
std::optional<Stat> stat_named(const Tables& tables, std::string_view name);

} // namespace acdream::rules
