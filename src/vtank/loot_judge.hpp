// What a loot profile says of one item.
#pragma once

#include "vtank/loot_profile.hpp"

#include <functional>

namespace acdream::vtank {

struct ItemSpell {
    std::uint32_t id = 0;
    std::string name; ///< Empty if the DAT files lack it.
};

/// By the keys of keys.hpp. Until the item is appraised, a key that is missing is not known yet.
/// After that, one of the game's counts as 0, and one of Decal's is one that we cannot supply.
struct ItemFacts {
    std::int64_t object_class = 0;
    bool is_appraised = false;
    std::map<std::uint32_t, double> ints;
    std::map<std::uint32_t, double> floats;
    std::map<std::uint32_t, std::string> strings;
    std::vector<ItemSpell> spells;
    std::vector<std::uint32_t> palettes;
};

struct PlayerFacts {
    std::int64_t level = 0;
    std::int64_t free_slots = 0; ///< In the main pack.
    std::function<std::uint32_t(std::uint32_t skill, bool is_buffed)> skill;
};

struct Verdict {
    LootAction action = LootAction::leave;
    const LootRule* rule = nullptr; ///< The first that matched, if one did.

    /// An earlier one that could not be judged. Because of it, the item is left alone.
    const LootRule* doubted = nullptr;

    bool needs_appraisal = false; ///< Before anything can be said.
};

Verdict judge(const LootProfile& profile, const ItemFacts& item, const PlayerFacts& player);

/// Which rule decided, and why.
std::string in_words(const Verdict& verdict);

/// Bags of one material and one band may be joined. None if the profile never joins this one.
std::optional<std::size_t> salvage_band(const LootProfile& profile, const ItemFacts& bag);

} // namespace acdream::vtank
