#include "acdream/rules/sheet.hpp"

#include "core/lookup.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::rules {
namespace {

using protocol::PlayerDescription;
using protocol::StatKind;
using protocol::Training;

/// For a skill that the DAT files lack. Retail's leave out the retired ones, which old items name.
std::string usual_skill_name(std::uint32_t id) {
    constexpr std::array names{"Axe",
                               "Bow",
                               "Crossbow",
                               "Dagger",
                               "Mace",
                               "Melee Defence",
                               "Missile Defence",
                               "Sling",
                               "Spear",
                               "Staff",
                               "Sword",
                               "Thrown Weapons",
                               "Unarmed Combat",
                               "Arcane Lore",
                               "Magic Defence",
                               "Mana Conversion",
                               "Spellcraft",
                               "Item Tinkering",
                               "Assess Person",
                               "Deception",
                               "Healing",
                               "Jump",
                               "Lockpick",
                               "Run",
                               "Awareness",
                               "Arms and Armour Repair",
                               "Assess Creature",
                               "Weapon Tinkering",
                               "Armour Tinkering",
                               "Magic Item Tinkering",
                               "Creature Enchantment",
                               "Item Enchantment",
                               "Life Magic",
                               "War Magic",
                               "Leadership",
                               "Loyalty",
                               "Fletching",
                               "Alchemy",
                               "Cooking",
                               "Salvaging",
                               "Two Handed Combat",
                               "Gearcraft",
                               "Void Magic",
                               "Heavy Weapons",
                               "Light Weapons",
                               "Finesse Weapons",
                               "Missile Weapons",
                               "Shield",
                               "Dual Wield",
                               "Recklessness",
                               "Sneak Attack",
                               "Dirty Fighting",
                               "Challenge",
                               "Summoning"};
    return id >= 1 && id <= names.size() ? names.at(id - 1) : fmt::format("Skill {}", id);
}

/// The experience spent on a stat, and the total that each of its ranks costs.
struct Progress {
    std::uint32_t ranks = 0;
    std::uint32_t experience = 0;
    std::span<const std::uint32_t> totals;
};

Progress progress_of(const Tables& tables, const Sheet& sheet, Stat stat) {
    const dat::ExperienceTable& costs = tables.experience;
    if (const auto member = attribute_member(stat.id); member && stat.kind == StatKind::attribute) {
        const protocol::Attribute& own = sheet.player.*member;
        return {own.ranks, own.experience, costs.attribute_ranks};
    }
    if (const auto member = vital_member(stat.id); member && stat.kind == StatKind::vital) {
        const protocol::Attribute& own = (sheet.player.*member).raised;
        return {own.ranks, own.experience, costs.vital_ranks};
    }
    const protocol::Skill own = found_or_zero(sheet.player.skills, stat.id);
    if (stat.kind != StatKind::skill || own.training < Training::trained) {
        return {};
    }
    return {own.ranks, own.experience,
            own.training == Training::trained ? costs.trained_ranks : costs.specialised_ranks};
}

} // namespace

std::int32_t Sheet::number(std::uint32_t int_property) const {
    return found_or_zero(player.properties.ints, int_property);
}

std::int64_t Sheet::total_experience() const {
    return found_or_zero(player.properties.longs, protocol::property::long_total_experience);
}

std::int64_t Sheet::unspent_experience() const {
    return found_or_zero(player.properties.longs, protocol::property::long_unspent_experience);
}

Training Sheet::training_in(std::uint32_t skill_id) const {
    return found_or_zero(player.skills, skill_id).training;
}

std::uint32_t Sheet::current(Stat vital) const {
    const auto member = vital_member(vital.id);
    return member != nullptr ? (player.*member).current : 0;
}

protocol::Attribute PlayerDescription::* attribute_member(std::uint32_t id) {
    constexpr std::array members{&PlayerDescription::strength,  &PlayerDescription::endurance,
                                 &PlayerDescription::quickness, &PlayerDescription::coordination,
                                 &PlayerDescription::focus,     &PlayerDescription::self};
    return id >= 1 && id <= members.size() ? members.at(id - 1) : nullptr;
}

// Each vital has two ids: one for its maximum, and one for its current value.
protocol::Vital PlayerDescription::* vital_member(std::uint32_t id) {
    constexpr std::array members{&PlayerDescription::health, &PlayerDescription::stamina,
                                 &PlayerDescription::mana};
    return id >= 1 && id <= 2 * members.size() ? members.at((id - 1) / 2) : nullptr;
}

std::optional<std::uint32_t> cost_of_raising(const Tables& tables, const Sheet& sheet, Stat stat) {
    const Progress progress = progress_of(tables, sheet, stat);
    const std::uint64_t next = std::uint64_t{progress.ranks} + 1;
    if (next >= progress.totals.size() || progress.totals[next] <= progress.experience) {
        return std::nullopt;
    }
    return progress.totals[next] - progress.experience;
}

Purchase affordable_raise(const Tables& tables, const Sheet& sheet, Stat stat,
                          std::uint32_t max_points) {
    const Progress progress = progress_of(tables, sheet, stat);
    Purchase purchase;
    for (std::size_t rank = std::size_t{progress.ranks} + 1;
         rank < progress.totals.size() && purchase.points < max_points; ++rank) {
        const std::int64_t cost = std::int64_t{progress.totals[rank]} - progress.experience;
        if (cost <= 0 || cost > sheet.unspent_experience()) {
            break;
        }
        purchase = {purchase.points + 1, static_cast<std::uint32_t>(cost)};
    }
    return purchase;
}

std::optional<Vitae> vitae_of(const Sheet& sheet) {
    constexpr std::uint32_t int_vitae_pool = 129; // ACE: VitaeCpPool.
    constexpr std::uint32_t int_death_level = 139;
    constexpr int max_level = 1000;
    const auto held = std::ranges::find_if(sheet.enchantments, [](const auto& enchantment) {
        return (enchantment.effect & protocol::enchantment_effect::vitae) != 0;
    });
    const bool is_felt =
        held != sheet.enchantments.end() && held->value > 0 && held->value < 0.995F;
    if (!is_felt) {
        return std::nullopt;
    }
    const double level = std::clamp(sheet.number(int_death_level), 0, max_level);
    const auto step_from = [level](int penalty_per_cent) {
        const double left = 1 - penalty_per_cent / 100.0;
        return std::llround((2.5 * std::pow(level, 2.5) + 20) * std::pow(left, 5));
    };
    Vitae vitae{static_cast<int>(std::lround(100 * (1 - held->value)))};
    vitae.experience_to_next =
        std::max<std::int64_t>(step_from(vitae.penalty_per_cent) - sheet.number(int_vitae_pool), 1);
    vitae.experience_to_clear = vitae.experience_to_next;
    for (int penalty = vitae.penalty_per_cent - 1; penalty > 0; --penalty) {
        vitae.experience_to_clear += step_from(penalty);
    }
    return vitae;
}

bool spend(const Tables& tables, Sheet& sheet, Stat stat, std::uint32_t experience) {
    const Progress progress = progress_of(tables, sheet, stat);
    if (progress.totals.empty() || experience > sheet.unspent_experience() ||
        std::uint64_t{progress.experience} + experience > progress.totals.back()) {
        return false;
    }
    const std::uint32_t total = progress.experience + experience;
    const auto ranks = static_cast<std::uint16_t>(std::ranges::count_if(
        progress.totals.subspan(1), [total](std::uint32_t needed) { return needed <= total; }));
    const auto apply = [&](auto& figures) {
        figures.ranks = ranks;
        figures.experience = total;
    };
    if (stat.kind == StatKind::attribute) {
        apply(sheet.player.*attribute_member(stat.id));
    } else if (stat.kind == StatKind::vital) {
        apply((sheet.player.*vital_member(stat.id)).raised);
    } else {
        apply(sheet.player.skills.at(stat.id));
    }
    sheet.player.properties.longs[protocol::property::long_unspent_experience] -= experience;
    return true;
}

std::optional<std::uint64_t> experience_for_level(const Tables& tables, std::int64_t level) {
    const std::vector<std::uint64_t>& levels = tables.experience.levels;
    return level >= 0 && level < std::ssize(levels) ? std::optional{levels[level]} : std::nullopt;
}

std::uint32_t burden_capacity(const Tables& tables, const Sheet& sheet) {
    constexpr std::uint32_t per_strength = 150;
    constexpr std::uint32_t per_augmentation = 30;
    constexpr std::int32_t max_augmentations = 5;
    const std::uint32_t augmentations =
        std::clamp(sheet.number(protocol::property::int_extra_carrying), 0, max_augmentations);
    return std::max(1U, value_of(tables, sheet, strength) *
                            (per_strength + augmentations * per_augmentation));
}

std::string name_of(const Tables& tables, Stat stat) {
    constexpr std::array attribute_names{"Strength",     "Endurance", "Quickness",
                                         "Coordination", "Focus",     "Self"};
    constexpr std::array vital_names{"Health", "Stamina", "Mana"};
    if (stat.kind == StatKind::attribute && attribute_member(stat.id) != nullptr) {
        return attribute_names.at(stat.id - 1);
    }
    if (stat.kind == StatKind::vital && vital_member(stat.id) != nullptr) {
        return vital_names.at((stat.id - 1) / 2);
    }
    const dat::Skill* known = dat::lookup(tables.skills.skills.entries, stat.id);
    return known != nullptr ? known->name : usual_skill_name(stat.id);
}

std::optional<Stat> stat_named(const Tables& tables, std::string_view name) {
    std::vector<Stat> all{attributes.begin(), attributes.end()};
    all.insert(all.end(), vitals.begin(), vitals.end());
    for (const auto& entry : tables.skills.skills.entries) {
        all.push_back(skill(entry.key));
    }
    const auto found = std::ranges::find_if(
        all, [&](Stat stat) { return equal_ignoring_case(name_of(tables, stat), name); });
    return found != all.end() ? std::optional{*found} : std::nullopt;
}

} // namespace acdream::rules
