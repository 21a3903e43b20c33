#include "acdream/rules/sheet.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::rules {
namespace {

using protocol::PlayerDescription;
using protocol::StatKind;
using protocol::Training;
namespace effect = protocol::enchantment_effect;

/// Far above any real figure. It keeps a server's absurd one from overflowing.
constexpr double max_value = 1'000'000;

template <class Value>
Value found_or_zero(const std::map<std::uint32_t, Value>& table, std::uint32_t key) {
    const auto found = table.find(key);
    return found != table.end() ? found->second : Value{};
}

bool affects(const protocol::Enchantment& enchantment, Stat stat) {
    constexpr std::array bits{effect::on_attribute, effect::on_vital, effect::on_skill};
    if ((enchantment.effect & effect::vitae) != 0) {
        return stat.kind != StatKind::attribute;
    }
    const bool is_on_all = (enchantment.effect & effect::on_all_keys) != 0 && enchantment.key == 0;
    return (enchantment.effect & bits.at(static_cast<std::size_t>(stat.kind))) != 0 &&
           (is_on_all || enchantment.key == stat.id);
}

double enchanted(const Sheet& sheet, Stat stat, double value) {
    double sum = 0;
    for (const protocol::Enchantment& one : sheet.enchantments) {
        const auto surpasses = [&](const protocol::Enchantment& other) {
            return other.category == one.category && affects(other, stat) &&
                   std::pair{other.power, &other} > std::pair{one.power, &one};
        };
        if (!affects(one, stat) || std::ranges::any_of(sheet.enchantments, surpasses)) {
            continue;
        }
        if ((one.effect & (effect::multiplies | effect::vitae)) != 0) {
            value = std::clamp(value * one.value, 0.0, max_value);
        } else {
            sum += one.value;
        }
    }
    return value + sum;
}

double share_of_attributes(const Tables& tables, const Sheet& sheet,
                           const dat::SkillFormula& formula) {
    const auto weighted = [&](std::uint32_t weight, std::uint32_t id) {
        return static_cast<double>(weight) * value_of(tables, sheet, {StatKind::attribute, id});
    };
    return std::round((formula.bonus + weighted(formula.first_weight, formula.first_attribute) +
                       weighted(formula.second_weight, formula.second_attribute)) /
                      std::max(formula.divisor, 1U));
}

double plain_value(const Tables& tables, const Sheet& sheet, Stat stat) {
    if (stat.kind == StatKind::attribute) {
        const auto member = attribute_member(stat.id);
        return member != nullptr ? (sheet.player.*member).base() : 0;
    }
    if (stat.kind == StatKind::vital) {
        const auto member = vital_member(stat.id);
        const dat::SkillFormula& formula = stat == health    ? tables.vitals.health
                                           : stat == stamina ? tables.vitals.stamina
                                                             : tables.vitals.mana;
        return member != nullptr ? (sheet.player.*member).raised.base() +
                                       share_of_attributes(tables, sheet, formula)
                                 : 0;
    }
    const protocol::Skill own = found_or_zero(sheet.player.skills, stat.id);
    const dat::Skill* known = dat::lookup(tables.skills.skills.entries, stat.id);
    const bool is_usable =
        known != nullptr && (own.training >= Training::trained || known->min_training <= 1);
    return (is_usable ? share_of_attributes(tables, sheet, known->formula) : 0) + own.start +
           own.ranks + protocol::bonus_to_all_skills(sheet.player) +
           sheet.number(protocol::property::int_all_skills_bonus);
}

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

std::uint32_t value_of(const Tables& tables, const Sheet& sheet, Stat stat) {
    const double value = enchanted(sheet, stat, plain_value(tables, sheet, stat));
    return static_cast<std::uint32_t>(std::clamp(std::round(value), 0.0, max_value));
}

std::uint32_t base_value_of(const Tables& tables, const Sheet& sheet, Stat stat) {
    Sheet plain{sheet.player};
    plain.player.properties.ints.erase(protocol::property::int_jack_of_all_trades);
    return value_of(tables, plain, stat);
}

std::optional<std::uint32_t> cost_of_raising(const Tables& tables, const Sheet& sheet, Stat stat) {
    const Progress progress = progress_of(tables, sheet, stat);
    const std::uint64_t next = std::uint64_t{progress.ranks} + 1;
    if (next >= progress.totals.size() || progress.totals[next] <= progress.experience) {
        return std::nullopt;
    }
    return progress.totals[next] - progress.experience;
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
