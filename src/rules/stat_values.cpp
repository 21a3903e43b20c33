// What an attribute, a vital or a skill comes to. A server never sends these figures, so they are
// worked out as ACE does it: in single precision, and in the same order.
#include "core/lookup.hpp"

#include "acdream/rules/sheet.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::rules {
namespace {

using protocol::Enchantment;
using protocol::StatKind;
using protocol::Training;
namespace effect = protocol::enchantment_effect;
namespace property = protocol::property;

/// Far above any real figure. It keeps a server's absurd one from overflowing.
constexpr float max_value = 1'000'000;

// Each group has the retired skills too.
constexpr std::array melee_skills{1U, 4U, 5U, 9U, 10U, 11U, 13U, 41U, 44U, 45U, 46U, 49U};
constexpr std::array missile_skills{2U, 3U, 8U, 12U, 47U};
constexpr std::array magic_skills{31U, 32U, 33U, 34U, 43U};
constexpr std::array attacking_magic_skills{33U, 34U, 43U};
constexpr std::array defence_skills{6U, 7U, 15U, 48U};

bool is_among(std::span<const std::uint32_t> skills, Stat stat) {
    return stat.kind == StatKind::skill && std::ranges::find(skills, stat.id) != skills.end();
}

bool is_attack_skill(Stat stat) {
    return is_among(melee_skills, stat) || is_among(missile_skills, stat) ||
           is_among(attacking_magic_skills, stat);
}

/// The greater takes effect. Of equal powers that is an equipment set's, and then the latest.
auto rank_in_category(const Enchantment& enchantment) {
    const bool is_from_set = enchantment.spell_set.value_or(0) != 0;
    return std::tuple{enchantment.power, is_from_set ? enchantment.id.spell : 0,
                      enchantment.start_s, &enchantment};
}

/// The figures of one character, with its enchantments or without.
class Reckoning {
public:
    Reckoning(const Tables& tables, const Sheet& sheet, bool is_enchanted)
        : tables_{tables}, sheet_{sheet}, is_enchanted_{is_enchanted} {}

    [[nodiscard]] std::uint32_t value(Stat stat) const {
        const float exact = stat.kind == StatKind::attribute ? attribute(stat)
                            : stat.kind == StatKind::vital   ? vital(stat)
                                                             : skill(stat);
        return std::isnan(exact)
                   ? 0
                   : static_cast<std::uint32_t>(std::clamp(std::round(exact), 0.0F, max_value));
    }

private:
    /// No debuff takes a figure below `floor`, or below 1 if it began there.
    static float floored(float value, float base, float floor) {
        return std::max(value, base >= floor ? floor : std::min(base, 1.0F));
    }

    [[nodiscard]] float attribute(Stat stat) const {
        constexpr float min_attribute = 10;
        const auto member = attribute_member(stat.id);
        if (member == nullptr) {
            return 0;
        }
        const auto base = static_cast<float>((sheet_.player.*member).base());
        return floored(base * factor_on(stat) + added_to(stat), base, min_attribute);
    }

    [[nodiscard]] float vital(Stat stat) const {
        constexpr float min_vital = 5;
        constexpr float health_per_enlightenment = 2;
        const auto member = vital_member(stat.id);
        if (member == nullptr) {
            return 0;
        }
        const dat::SkillFormula& formula = stat == health    ? tables_.vitals.health
                                           : stat == stamina ? tables_.vitals.stamina
                                                             : tables_.vitals.mana;
        float base = static_cast<float>((sheet_.player.*member).raised.base()) +
                     share_of_attributes(formula);
        if (stat == health) {
            base += number(property::int_gear_health) +
                    health_per_enlightenment * number(property::int_enlightenment);
        }
        return floored(base * factor_on(stat) * vitae() + added_to(stat), base, min_vital);
    }

    [[nodiscard]] float skill(Stat stat) const {
        const protocol::Skill own = found_or_zero(sheet_.player.skills, stat.id);
        const dat::Skill* known = dat::lookup(tables_.skills.skills.entries, stat.id);
        const bool is_usable =
            known != nullptr && (own.training >= Training::trained ||
                                 (own.training == Training::untrained && known->min_training <= 1));
        const float base = (is_usable ? share_of_attributes(known->formula) : 0) +
                           static_cast<float>(own.start) + static_cast<float>(own.ranks) +
                           early_bonus(stat, own.training);
        const float added = added_to(stat) + added_to_group_of(stat);
        return base * factor_on(stat) * vitae() + late_bonus(own.training) + added;
    }

    /// The augmentations that count as part of the base.
    [[nodiscard]] float early_bonus(Stat stat, Training training) const {
        constexpr float per_augmentation = 10;
        const auto for_group = [&](std::span<const std::uint32_t> skills, std::uint32_t key) {
            return is_among(skills, stat) ? per_augmentation * number(key) : 0;
        };
        return number(property::int_all_skills_bonus) +
               (training >= Training::trained ? number(property::int_enlightenment) : 0) +
               for_group(melee_skills, property::int_skilled_in_melee) +
               for_group(missile_skills, property::int_skilled_in_missiles) +
               for_group(magic_skills, property::int_skilled_in_magic);
    }

    /// Those that vitae does not weaken, and that wielding by the base does not count.
    [[nodiscard]] float late_bonus(Training training) const {
        constexpr float per_specialised_aura = 2;
        const float auras =
            training == Training::specialised ? number(property::int_specialised_bonus) : 0;
        return is_enchanted_
                   ? protocol::bonus_to_all_skills(sheet_.player) + per_specialised_aura * auras
                   : 0;
    }

    [[nodiscard]] float share_of_attributes(const dat::SkillFormula& formula) const {
        const auto weighted = [this](std::uint32_t weight, std::uint32_t id) {
            return static_cast<float>(weight) *
                   static_cast<float>(value({StatKind::attribute, id}));
        };
        return std::round((static_cast<float>(formula.bonus) +
                           weighted(formula.first_weight, formula.first_attribute) +
                           weighted(formula.second_weight, formula.second_attribute)) /
                          static_cast<float>(std::max(formula.divisor, 1U)));
    }

    /// Calls `use` with the value of the top enchantment in each category, of those that count.
    void for_each_in_effect(const auto& counts, const auto& use) const {
        for (const Enchantment& one : sheet_.enchantments) {
            const auto surpasses = [&](const Enchantment& other) {
                return other.category == one.category && counts(other) &&
                       rank_in_category(other) > rank_in_category(one);
            };
            if (is_enchanted_ && counts(one) &&
                std::ranges::none_of(sheet_.enchantments, surpasses)) {
                use(one.value);
            }
        }
    }

    static bool is_on(const Enchantment& enchantment, Stat stat, bool multiplies) {
        constexpr std::array bits{effect::on_attribute, effect::on_vital, effect::on_skill};
        const auto has = [&enchantment](std::uint32_t bit) {
            return (enchantment.effect & bit) != 0;
        };
        const bool is_on_all = has(effect::on_all_keys) && enchantment.key == 0;
        return has(bits.at(static_cast<std::size_t>(stat.kind))) && !has(effect::vitae) &&
               has(effect::multiplies) == multiplies && (is_on_all || enchantment.key == stat.id);
    }

    [[nodiscard]] float factor_on(Stat stat) const {
        float product = 1;
        for_each_in_effect([stat](const Enchantment& one) { return is_on(one, stat, true); },
                           [&product](float factor) { product *= factor; });
        return product;
    }

    /// Only a vital's terms keep their fractions.
    [[nodiscard]] float added_to(Stat stat) const {
        float sum = 0;
        for_each_in_effect(
            [stat](const Enchantment& one) { return is_on(one, stat, false); },
            [&](float term) { sum += stat.kind == StatKind::vital ? term : std::trunc(term); });
        return sum;
    }

    /// Some debuffs are on all attack skills, or on all defences.
    [[nodiscard]] float added_to_group_of(Stat stat) const {
        const std::uint32_t group = is_attack_skill(stat)            ? effect::on_attack_skills
                                    : is_among(defence_skills, stat) ? effect::on_defence_skills
                                                                     : 0;
        const auto counts = [group](const Enchantment& one) {
            return one.key == 0 && (one.effect & group) != 0 &&
                   (one.effect & effect::on_skill) != 0 && (one.effect & effect::multiplies) == 0;
        };
        float sum = 0;
        for_each_in_effect(counts, [&sum](float term) { sum += std::trunc(term); });
        return sum;
    }

    [[nodiscard]] float vitae() const {
        float share = 1;
        for_each_in_effect([](const Enchantment& one) { return (one.effect & effect::vitae) != 0; },
                           [&share](float left) { share = left; });
        return share;
    }

    [[nodiscard]] float number(std::uint32_t key) const {
        return static_cast<float>(sheet_.number(key));
    }

    const Tables& tables_;
    const Sheet& sheet_;
    bool is_enchanted_;
};

} // namespace

std::uint32_t value_of(const Tables& tables, const Sheet& sheet, Stat stat) {
    return Reckoning{tables, sheet, true}.value(stat);
}

const Enchantment* overrider_of(const Sheet& sheet, const Enchantment& one) {
    const Enchantment* top = &one;
    for (const Enchantment& other : sheet.enchantments) {
        if (other.category == one.category && rank_in_category(other) > rank_in_category(*top)) {
            top = &other;
        }
    }
    return top != &one ? top : nullptr;
}

std::uint32_t base_value_of(const Tables& tables, const Sheet& sheet, Stat stat) {
    return Reckoning{tables, sheet, false}.value(stat);
}

} // namespace acdream::rules
