// Virindi Tank's loot profiles (.utl): rules that say what to do with an item.
#pragma once

#include "vtank/lines.hpp"
#include "vtank/pattern.hpp"

#include <map>

namespace acdream::vtank {

/// As the files number them. Those from 5 to 9 mean something only to other plugins.
enum class LootAction { leave = 0, keep = 1, salvage = 2, sell = 3, read = 4, keep_up_to = 10 };

/// As the files number them. A file may have others.
enum class Test {
    spell_name = 0,
    string_matches = 1,
    int_at_most = 2,
    int_at_least = 3,
    float_at_most = 4,
    float_at_least = 5,
    damage_percent = 6,
    object_class = 7,
    spell_count = 8,
    spells_match = 9,
    min_damage = 10,
    int_shares_bit = 11,
    int_equals = 12,
    int_differs = 13,
    any_colour = 14,
    armour_colour = 15,
    slot_colour = 16,
    slot_palette = 17,
    buffed_skill = 1000,
    free_slots = 1001,
    min_level = 1002,
    max_level = 1003,
    base_skill = 1004,
    buffed_mean_damage = 2000,
    buffed_missile_damage = 2001,
    buffed_int = 2003,
    buffed_float = 2005,
    tinkered_damage = 2006,
    total_ratings = 2007,
    tinkering_reaches = 2008,
    disabled = 9999,
};

struct Requirement {
    Test test = Test::disabled;

    // Each in the order of the file's lines. True is the number 1.
    std::vector<double> numbers;
    std::vector<Pattern> patterns;
};

struct LootRule {
    std::string name;
    std::size_t line = 0;
    LootAction action = LootAction::leave;
    std::int64_t count = 0; ///< For `keep_up_to`.
    std::vector<Requirement> requirements;
};

struct LootProfile {
    std::vector<LootRule> rules;

    /// Bags of salvage may be joined if their workmanship is in one band. These are the least of
    /// each band, by material. Material 0 stands for all that are not listed.
    std::map<std::int64_t, std::vector<double>> salvage_bands;
};

/// Throws FileError.
LootProfile parse_loot_profile(std::string_view text, std::string_view file_name);

/// One letter for each of its lines: 'p'attern, 'w'hole number, 'n'umber, 't'ext or 'b'oolean. None
/// for a test that we do not know.
std::optional<std::string_view> layout_of(Test test);

/// Such as "keep" or "keep up to".
std::string name_of(LootAction action);

/// Decal's classes, such as "melee weapon", by their numbers.
const std::vector<std::string_view>& class_names();
std::string name_of_class(std::int64_t object_class);

/// Such as "value is at least 500".
std::string in_words(const Requirement& requirement);

/// Its name, its action and its requirements, on one line.
std::string in_words(const LootRule& rule);

} // namespace acdream::vtank
