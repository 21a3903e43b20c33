#include "vtank/loot_judge.hpp"

#include "vtank/keys.hpp"

#include "acdream/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <span>

namespace acdream::vtank {
namespace {

/// For one pattern, and for all those of one verdict. The latter takes about 20 ms.
constexpr int max_pattern_steps = 50'000;
constexpr int max_verdict_steps = 1'000'000;

/// Of several requirements together, the lowest counts.
enum class Truth { fails, needs_appraisal, unknown, holds };

/// A spell that is always on an item, and what it adds to one property.
struct Cantrip {
    std::uint32_t spell;
    std::uint32_t key;
    double bonus;
};

constexpr auto int_cantrips = std::to_array<Cantrip>({
    {2598, key::damage, 2},
    {2586, key::damage, 4},
    {4661, key::damage, 7},
    {6089, key::damage, 10},
    {2604, key::armour_level, 20},
    {2592, key::armour_level, 40},
    {4667, key::armour_level, 60},
    {6095, key::armour_level, 80},
});

/// Those for mana conversion multiply it.
constexpr auto float_cantrips = std::to_array<Cantrip>({
    {3251, key::spell_damage, 0.01},    {3250, key::spell_damage, 0.03},
    {4670, key::spell_damage, 0.05},    {6098, key::spell_damage, 0.07},
    {2603, key::attack_bonus, 0.03},    {2591, key::attack_bonus, 0.05},
    {4666, key::attack_bonus, 0.07},    {6094, key::attack_bonus, 0.09},
    {2600, key::melee_defence, 0.03},   {3985, key::melee_defence, 0.04},
    {2588, key::melee_defence, 0.05},   {4663, key::melee_defence, 0.07},
    {6091, key::melee_defence, 0.09},   {3201, key::mana_conversion, 1.05},
    {3199, key::mana_conversion, 1.10}, {3202, key::mana_conversion, 1.15},
    {3200, key::mana_conversion, 1.20}, {6086, key::mana_conversion, 1.25},
    {6087, key::mana_conversion, 1.30},
});

std::uint32_t bits_of(double whole) {
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(whole));
}

/// As Virindi Tank compares, so that a rule for 1.1 takes an item that shows 1.1.
bool is_at_least(double value, double least) {
    constexpr double max_float = 3e38;
    return static_cast<float>(std::clamp(value, -max_float, max_float)) >=
           static_cast<float>(std::clamp(least, -max_float, max_float));
}

/// Of one blow, with the best spell for damage on it. One blow in ten is critical, and does double.
double expected_damage(double most, double variance) {
    constexpr double best_buff = 24;
    return (most + best_buff) * (0.9 * (1 - variance / 2) + 0.1 * 2);
}

/// Tries requirements on one item. Reading what is not known lowers `certainty_`, and the answer
/// then does not count.
class Examiner {
public:
    Examiner(const ItemFacts& item, const PlayerFacts& player) : item_{item}, player_{player} {}

    Truth truth_of(const LootRule& rule) {
        Truth all = Truth::holds;
        for (const Requirement& requirement : rule.requirements) {
            certainty_ = Truth::holds;
            if (!holds(requirement) && certainty_ == Truth::holds) {
                return Truth::fails;
            }
            all = std::min(all, certainty_);
        }
        return all;
    }

private:
    void doubt(Truth reason) { certainty_ = std::min(certainty_, reason); }

    template <class Value>
    Value property(const std::map<std::uint32_t, Value>& known, double key) {
        if (const auto found = known.find(bits_of(key)); found != known.end()) {
            return found->second;
        }
        if (!item_.is_appraised || bits_of(key) >= key::first_float_of_decal) {
            doubt(item_.is_appraised ? Truth::unknown : Truth::needs_appraisal);
        }
        return {};
    }

    double whole(double key) { return property(item_.ints, key); }
    double real(double key) { return property(item_.floats, key); }

    const std::vector<ItemSpell>& spells() {
        doubt(item_.is_appraised ? Truth::holds : Truth::needs_appraisal);
        return item_.spells;
    }

    double with_cantrips(double value, std::span<const Cantrip> cantrips, double key) {
        for (const ItemSpell& spell : spells()) {
            const auto cantrip = std::ranges::find(cantrips, spell.id, &Cantrip::spell);
            if (cantrip != cantrips.end() && cantrip->key == key) {
                value =
                    key == key::mana_conversion ? value * cantrip->bonus : value + cantrip->bonus;
            }
        }
        return value;
    }

    double buffed_whole(double key) { return with_cantrips(whole(key), int_cantrips, key); }
    double buffed_real(double key) { return with_cantrips(real(key), float_cantrips, key); }

    bool matches(const Pattern& pattern, std::string_view text) {
        const int given = std::min(steps_left_, max_pattern_steps);
        int left = given;
        const std::optional<bool> is_found = pattern.is_found_in(text, left);
        steps_left_ -= given - left + 1;
        doubt(is_found ? Truth::holds : Truth::unknown);
        return is_found.value_or(false);
    }

    /// A spell with no name leaves a doubt only if it could make up the number.
    bool has_spells(double needed, const Pattern& wanted, const Pattern* unwanted) {
        const bool can_exclude = unwanted != nullptr && !trim(unwanted->text()).empty();
        needed = std::max(needed, 1.0);
        double unnamed = 0;
        for (const ItemSpell& spell : spells()) {
            if (spell.name.empty()) {
                ++unnamed;
            } else if (matches(wanted, spell.name) &&
                       !(can_exclude && matches(*unwanted, spell.name))) {
                --needed;
            }
        }
        doubt(needed > 0 && unnamed >= needed ? Truth::unknown : Truth::holds);
        return needed <= 0;
    }

    /// Each tinker adds a hundredth to defence or attack. Once those are reached, it adds a point
    /// of damage or takes a fifth off the variance, whichever does more. One is kept for imbuing.
    bool can_be_tinkered_to(double damage, double defence, double attack) {
        constexpr int max_tinkers = 10;
        const int imbues = whole(key::imbued) == 0 ? 1 : 0;
        const int done =
            static_cast<int>(std::clamp<double>(whole(key::times_tinkered), 0, max_tinkers));
        int left = whole(key::material) != 0 ? max_tinkers - imbues - done : 0;
        for (const auto& [key, wanted] :
             {std::pair{key::melee_defence, defence}, {key::attack_bonus, attack}}) {
            double bonus = buffed_real(key);
            for (; bonus < wanted && left > 0; --left) {
                bonus += 0.01;
            }
            if (bonus < wanted) {
                return false;
            }
        }
        double most = buffed_whole(key::damage);
        double variance = real(key::variance);
        for (; left > 0; --left) {
            if (expected_damage(most + 1, variance) >= expected_damage(most, variance * 0.8)) {
                ++most;
            } else {
                variance *= 0.8;
            }
        }
        return expected_damage(most, variance) >= damage;
    }

    double total_ratings() {
        double total = 0;
        for (const int rating : {370, 371, 372, 373, 374, 375, 376, 379}) {
            total += whole(rating);
        }
        return total;
    }

    bool has_palette(double slot, double palette) const {
        constexpr std::uint32_t without_type = 0xFFFFFF;
        return bits_of(slot) < item_.palettes.size() &&
               ((item_.palettes[bits_of(slot)] ^ bits_of(palette)) & without_type) == 0;
    }

    bool holds(const Requirement& requirement) {
        const std::vector<double>& given = requirement.numbers;
        const std::vector<Pattern>& patterns = requirement.patterns;
        switch (requirement.test) {
        case Test::spell_name:
            return has_spells(1, patterns[0], nullptr);
        case Test::string_matches:
            return matches(patterns[0], property(item_.strings, given[0]));
        case Test::int_at_most:
            return whole(given[1]) <= given[0];
        case Test::int_at_least:
            return whole(given[1]) >= given[0];
        case Test::int_equals:
            return bits_of(whole(given[1])) == bits_of(given[0]);
        case Test::int_differs:
            return bits_of(whole(given[1])) != bits_of(given[0]);
        case Test::int_shares_bit:
            return (bits_of(whole(given[1])) & bits_of(given[0])) != 0;
        case Test::float_at_most:
            return is_at_least(given[0], real(given[1]));
        case Test::float_at_least:
            return is_at_least(real(given[1]), given[0]);
        case Test::object_class:
            return static_cast<double>(item_.object_class) == given[0];
        case Test::spell_count:
            return static_cast<double>(spells().size()) >= given[0];
        case Test::spells_match:
            return has_spells(given[0], patterns[0], &patterns[1]);
        case Test::slot_palette:
            return has_palette(given[0], given[1]);
        case Test::damage_percent:
            return false;
        case Test::disabled:
            return given[0] == 0;
        default:
            return holds_for_figures(requirement.test, given);
        }
    }

    bool holds_for_figures(Test test, const std::vector<double>& given) {
        switch (test) {
        case Test::min_damage:
            return whole(key::damage) * (1 - real(key::variance)) >= given[0];
        case Test::buffed_mean_damage:
            return buffed_whole(key::damage) * (1 - real(key::variance) / 2) >= given[0];
        case Test::buffed_missile_damage:
            return buffed_whole(key::damage) + (real(key::damage_bonus) - 1) * 100 / 3 +
                       whole(key::elemental_bonus) >=
                   given[0];
        case Test::buffed_int:
            return buffed_whole(given[1]) >= given[0];
        case Test::buffed_float:
            return is_at_least(buffed_real(given[1]), given[0]);
        case Test::tinkered_damage:
            return can_be_tinkered_to(given[0], 0, 0);
        case Test::tinkering_reaches:
            return can_be_tinkered_to(given[0], given[1], given[2]);
        case Test::total_ratings:
            return total_ratings() >= given[0];
        default:
            return holds_for_player(test, given);
        }
    }

    bool holds_for_player(Test test, const std::vector<double>& given) {
        switch (test) {
        case Test::buffed_skill:
            return player_.skill(bits_of(given[1]), true) >= given[0];
        case Test::base_skill: {
            const double base = player_.skill(bits_of(given[0]), false);
            return base >= given[1] && base <= given[2];
        }
        case Test::free_slots:
            return static_cast<double>(player_.free_slots) >= given[0];
        case Test::min_level:
            return static_cast<double>(player_.level) >= given[0];
        case Test::max_level:
            return static_cast<double>(player_.level) <= given[0];
        default:
            doubt(Truth::unknown);
            return false;
        }
    }

    const ItemFacts& item_;
    const PlayerFacts& player_;
    Truth certainty_ = Truth::holds;
    int steps_left_ = max_verdict_steps;
};

bool loses_item(LootAction action) {
    return action == LootAction::salvage || action == LootAction::sell ||
           action == LootAction::read;
}

} // namespace

Verdict judge(const LootProfile& profile, const ItemFacts& item, const PlayerFacts& player) {
    Examiner examiner{item, player};
    std::vector<const LootRule*> doubted;
    for (const LootRule& rule : profile.rules) {
        const Truth truth = examiner.truth_of(rule);
        if (truth == Truth::needs_appraisal) {
            return {.needs_appraisal = true};
        }
        if (truth == Truth::unknown) {
            doubted.push_back(&rule);
        } else if (truth == Truth::holds) {
            // One that was passed over may have been meant to save this very item.
            const auto rival = std::ranges::find_if(
                doubted, [&rule](const LootRule* other) { return other->action != rule.action; });
            const bool is_risky = loses_item(rule.action) && rival != doubted.end();
            return is_risky ? Verdict{LootAction::leave, &rule, *rival}
                            : Verdict{rule.action, &rule};
        }
    }
    return {};
}

std::string in_words(const Verdict& verdict) {
    if (verdict.rule == nullptr) {
        return verdict.needs_appraisal ? "it could not be appraised" : "no rule matches";
    }
    std::string match = fmt::format("line {}, {}", verdict.rule->line, in_words(*verdict.rule));
    if (verdict.doubted == nullptr) {
        return match;
    }
    return fmt::format("{}; but it is left, since the rule at line {} cannot be judged", match,
                       verdict.doubted->line);
}

std::optional<std::size_t> salvage_band(const LootProfile& profile, const ItemFacts& bag) {
    const auto material = bag.ints.find(key::material);
    const auto workmanship = bag.floats.find(key::exact_workmanship);
    if (material == bag.ints.end() || workmanship == bag.floats.end()) {
        return std::nullopt;
    }
    auto bands = profile.salvage_bands.find(bits_of(material->second));
    bands = bands != profile.salvage_bands.end() ? bands : profile.salvage_bands.find(0);
    if (bands == profile.salvage_bands.end() || bands->second.empty()) {
        return std::nullopt;
    }
    return std::ranges::count_if(bands->second,
                                 [&](double start) { return workmanship->second >= start; });
}

} // namespace acdream::vtank
