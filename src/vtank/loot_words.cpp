// What each kind of requirement holds, and how it reads.
#include "vtank/keys.hpp"
#include "vtank/loot_profile.hpp"

#include "acdream/core/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

namespace acdream::vtank {
namespace {

struct Form {
    Test test;
    std::string_view layout;

    /// {0} to {2} are its numbers, {3} and {4} its patterns, and {5} the property that it tests.
    std::string_view words;
};

constexpr auto forms = std::to_array<Form>({
    {Test::spell_name, "p", "a spell's name matches {3}"},
    {Test::string_matches, "pw", "{5} matches {3}"},
    {Test::int_at_most, "ww", "{5} is at most {0}"},
    {Test::int_at_least, "ww", "{5} is at least {0}"},
    {Test::float_at_most, "nw", "{5} is at most {0}"},
    {Test::float_at_least, "nw", "{5} is at least {0}"},
    {Test::damage_percent, "n", "an obsolete test holds, which it never does"},
    {Test::object_class, "w", "its class is {5}"},
    {Test::spell_count, "w", "it has at least {0} spells"},
    {Test::spells_match, "ppw", "at least {0} of its spells match {3} and not {4}"},
    {Test::min_damage, "n", "its least damage is at least {0}"},
    {Test::int_shares_bit, "ww", "{5} shares a bit with {0}"},
    {Test::int_equals, "ww", "{5} is {0}"},
    {Test::int_differs, "ww", "{5} is not {0}"},
    {Test::any_colour, "wwwnn", "a colour is near {0}, {1}, {2} (cannot be judged)"},
    {Test::armour_colour, "wwwnnt", "its armour's colour is near {0}, {1}, {2} (cannot be judged)"},
    {Test::slot_colour, "wwwnnw", "one slot's colour is near {0}, {1}, {2} (cannot be judged)"},
    {Test::slot_palette, "ww", "palette {0} is {1}"},
    {Test::buffed_skill, "ww", "your skill {1} is at least {0}"},
    {Test::free_slots, "w", "your main pack has at least {0} free slots"},
    {Test::min_level, "w", "your level is at least {0}"},
    {Test::max_level, "w", "your level is at most {0}"},
    {Test::base_skill, "www", "your base skill {0} is from {1} to {2}"},
    {Test::buffed_mean_damage, "n", "its buffed mean damage is at least {0}"},
    {Test::buffed_missile_damage, "n", "its buffed missile damage is at least {0}"},
    {Test::buffed_int, "nw", "buffed {5} is at least {0}"},
    {Test::buffed_float, "nw", "buffed {5} is at least {0}"},
    {Test::tinkered_damage, "n", "fully tinkered, its damage is at least {0}"},
    {Test::total_ratings, "n", "its ratings add up to at least {0}"},
    {Test::tinkering_reaches, "nnn",
     "tinkering could reach damage {0}, defence {1} and attack {2}"},
    {Test::disabled, "b", "{5}"},
});

using KeyName = std::pair<std::uint32_t, std::string_view>;

constexpr auto int_names = std::to_array<KeyName>({
    {key::burden, "burden"},
    {key::value, "value"},
    {key::armour_level, "armour level"},
    {key::max_uses, "most uses"},
    {key::uses_left, "uses left"},
    {key::workmanship, "workmanship"},
    {key::material, "material"},
    {key::times_tinkered, "times tinkered"},
    {key::imbued, "imbuing"},
    {key::elemental_bonus, "elemental bonus"},
    {key::class_id, "class id"},
    {key::icon, "icon"},
    {key::stack, "stack size"},
    {key::coverage, "coverage"},
    {key::valid_slots, "where it is worn"},
    {key::item_type, "item type"},
    {key::spell_count, "number of spells"},
    {key::weapon_speed, "weapon speed"},
    {key::weapon_skill, "weapon skill"},
    {key::damage_type, "damage type"},
    {key::damage, "damage"},
    {key::icon_overlay, "icon overlay"},
    {key::icon_underlay, "icon underlay"},
});

constexpr auto float_names = std::to_array<KeyName>({
    {key::melee_defence, "melee defence"},
    {key::mana_conversion, "mana conversion"},
    {key::spell_damage, "spell damage"},
    {key::exact_workmanship, "workmanship"},
    {key::variance, "variance"},
    {key::attack_bonus, "attack bonus"},
    {key::damage_bonus, "damage bonus"},
});

const Form* form_of(Test test) {
    const auto* form = std::ranges::find(forms, test, &Form::test);
    return form != forms.end() ? form : nullptr;
}

std::string key_name(const auto& names, std::string_view kind, double key) {
    for (const auto& [known, name] : names) {
        if (known == key) {
            return std::string{name};
        }
    }
    return fmt::format("{} property {}", kind, key);
}

std::string subject_of(const Requirement& requirement) {
    const double last = requirement.numbers.empty() ? 0 : requirement.numbers.back();
    switch (requirement.test) {
    case Test::string_matches:
        return last == key::name ? "its name" : fmt::format("string property {}", last);
    case Test::float_at_most:
    case Test::float_at_least:
    case Test::buffed_float:
        return key_name(float_names, "float", last);
    case Test::object_class:
        return name_of_class(static_cast<std::int64_t>(last));
    case Test::disabled:
        return last != 0 ? "it is enabled, which it is not" : "it is enabled";
    default:
        return key_name(int_names, "int", last);
    }
}

std::string quoted_pattern(const Requirement& requirement, std::size_t index) {
    if (index >= requirement.patterns.size()) {
        return "";
    }
    const Pattern& pattern = requirement.patterns[index];
    const std::string quoted = fmt::format("\"{}\"", shortened(pattern.text(), 200));
    return pattern.problem().empty()
               ? quoted
               : fmt::format("{} (cannot be judged: {})", quoted, pattern.problem());
}

} // namespace

std::optional<std::string_view> layout_of(Test test) {
    const Form* form = form_of(test);
    return form != nullptr ? std::optional{form->layout} : std::nullopt;
}

std::string name_of(LootAction action) {
    constexpr std::array names{"leave", "keep", "salvage", "sell", "read"};
    const auto number = static_cast<std::size_t>(action);
    if (action == LootAction::keep_up_to) {
        return "keep up to";
    }
    return number < names.size() ? names.at(number)
                                 : fmt::format("user {}", number - names.size() + 1);
}

const std::vector<std::string_view>& class_names() {
    static const std::vector<std::string_view> names = pieces_of(
        "unknown, melee weapon, armour, clothing, jewellery, monster, food, money, other, "
        "missile weapon, container, gem, component, key, portal, trade note, mana stone, plant, "
        "cooking base, alchemy base, fletching base, cooked, alchemical, fletched, player, vendor, "
        "door, corpse, lifestone, healing kit, lockpick, caster, bundle, book, journal, sign, "
        "housing, npc, focus, salvage, salvage tool, service, scroll",
        ',');
    return names;
}

std::string name_of_class(std::int64_t object_class) {
    const std::vector<std::string_view>& names = class_names();
    const bool is_known = object_class >= 0 && object_class < std::ssize(names);
    return is_known ? std::string{names[static_cast<std::size_t>(object_class)]}
                    : std::to_string(object_class);
}

std::string in_words(const Requirement& requirement) {
    const Form* form = form_of(requirement.test);
    if (form == nullptr) {
        return fmt::format("a test of type {} holds (cannot be judged)",
                           static_cast<int>(requirement.test));
    }
    std::vector<double> numbers = requirement.numbers;
    numbers.resize(3);
    return printable(fmt::format(fmt::runtime(form->words), numbers[0], numbers[1], numbers[2],
                                 quoted_pattern(requirement, 0), quoted_pattern(requirement, 1),
                                 subject_of(requirement)));
}

std::string in_words(const LootRule& rule) {
    std::vector<std::string> conditions;
    bool is_disabled = false;
    for (const Requirement& requirement : rule.requirements) {
        if (requirement.test == Test::disabled) {
            is_disabled |= requirement.numbers.at(0) != 0;
        } else {
            conditions.push_back(in_words(requirement));
        }
    }
    return fmt::format("{}{}: {}{} {}", printable(trim(rule.name)),
                       is_disabled ? " (disabled)" : "", name_of(rule.action),
                       rule.action == LootAction::keep_up_to ? fmt::format(" {}", rule.count) : "",
                       conditions.empty() ? "anything" : "if " + joined(conditions, " and "));
}

} // namespace acdream::vtank
