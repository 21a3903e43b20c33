#include "core/lookup.hpp"
#include "game/appraisal/detail_list.hpp"
#include "game/objects/kinds.hpp"
#include "rules/materials.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

void add_creature_details(DetailList& list) {
    const protocol::CreatureProfile& creature = *list.appraisal.creature;
    list.add_number("Level", protocol::property::int_level);
    const std::string heritage = heritage_name(list.number(protocol::property::int_heritage));
    list.add_labelled("Kind", heritage.empty() ? species_name(list.number(appraised::int_species))
                                               : heritage);
    list.add_labelled("Title", list.text(appraised::string_profession));
    list.add(fmt::format("Health: {} of {}", creature.health, creature.most_health));
    if (creature.figures) {
        const auto [strength, endurance, quickness, coordination, focus, self, stamina, mana,
                    most_stamina, most_mana] = *creature.figures;
        list.add(fmt::format("Stamina: {} of {}", stamina, most_stamina));
        list.add(fmt::format("Mana: {} of {}", mana, most_mana));
        list.add(fmt::format("Strength {}, Endurance {}, Coordination {}, Quickness {}, Focus {}, "
                             "Self {}",
                             strength, endurance, coordination, quickness, focus, self));
    }
    add_ratings(list);
    list.add_labelled("Allegiance", list.text(appraised::string_allegiance));
    list.add_labelled("Fellowship", list.text(appraised::string_fellowship));
}

/// Food, potions and healing kits.
void add_restoring(DetailList& list) {
    const std::int32_t boost = list.number(appraised::int_boost);
    const auto vital = static_cast<std::uint32_t>(list.number(appraised::int_restored_vital));
    if (rules::vital_member(vital) == nullptr) {
        return;
    }
    const std::string name = rules::name_of(list.tables, {protocol::StatKind::vital, vital});
    if (list.real(appraised::float_healing_factor) > 0) {
        list.add_labelled("Restores", name);
        list.add(boost != 0 ? fmt::format("Healing skill: {:+}", boost) : "");
        list.add_factor("Amount restored", list.real(appraised::float_healing_factor));
    } else if (boost != 0) {
        list.add(fmt::format("{}: {:+}", name, boost));
    }
}

void add_uses(DetailList& list) {
    if (list.flag(appraised::bool_unlimited)) {
        list.add("Uses: unlimited");
    } else if (list.has_number(appraised::int_uses_left)) {
        const std::int32_t left = list.number(appraised::int_uses_left);
        list.add(fmt::format("Uses: {} of {}", left,
                             std::max(left, list.number(appraised::int_max_uses))));
    }
    list.add_number("Keys", appraised::int_keys);
    if (list.number(appraised::int_max_pages) > 0) {
        list.add(fmt::format("Pages: {} of {}", list.number(appraised::int_pages),
                             list.number(appraised::int_max_pages)));
    }
    if (const double seconds = list.real(appraised::float_cooldown_s); seconds > 0) {
        list.add(fmt::format("Time between uses: {:g} s", seconds));
    }
    if (list.has_number(appraised::int_seconds_left)) {
        list.add(fmt::format("Vanishes in: {} min", list.number(appraised::int_seconds_left) / 60));
    }
    const auto& longs = list.appraisal.properties.longs;
    if (const auto cost = longs.find(appraised::long_experience_cost); cost != longs.end()) {
        list.add(fmt::format("Costs: {} experience", cost->second));
    }
}

void add_lock(DetailList& list) {
    if (list.appraisal.properties.bools.contains(appraised::bool_locked)) {
        list.add(list.flag(appraised::bool_locked) ? "Locked" : "Unlocked");
    }
    if (list.has_number(appraised::int_lock_difficulty)) {
        list.add(fmt::format("Lock: difficulty {}, and your chance to pick it is {}%",
                             list.number(appraised::int_lock_difficulty),
                             list.number(appraised::int_pick_chance)));
    }
}

void add_portal(DetailList& list) {
    // ACE: PortalBitmask, from its second bit.
    constexpr std::array limits{"no player killers", "no PK Lite", "only player killers",
                                "no summoning",      "no recall",  "only Olthoi",
                                "no Olthoi",         "no vitae",   "no new accounts"};
    list.add_labelled("Leads to", list.text(appraised::string_destination));
    std::vector<std::string> found;
    for (std::size_t index = 0; index < limits.size(); ++index) {
        if ((list.number(appraised::int_portal_limits) >> (index + 1) & 1) != 0) {
            found.emplace_back(limits.at(index));
        }
    }
    list.add_labelled("Limits", joined(found, ", "));
}

/// The list has the thing's own spells, and those that have been cast on it.
void add_spells(DetailList& list, const SpellNames& spell_names, bool are_cast_on_it) {
    constexpr std::uint32_t cast_on_it = 0x80000000;
    std::vector<std::string> names;
    int unnamed = 0;
    for (const std::uint32_t spell : list.appraisal.spells.value_or(std::vector<std::uint32_t>{})) {
        if (((spell & cast_on_it) != 0) != are_cast_on_it) {
            continue;
        }
        if (const auto known = spell_names.find(spell & ~cast_on_it); known != spell_names.end()) {
            names.push_back(known->second);
        } else {
            ++unnamed;
        }
    }
    if (unnamed > 0) {
        names.push_back(fmt::format("{} that your DAT files do not name", unnamed));
    }
    list.add_labelled(are_cast_on_it ? "Enchantments" : "Spells", joined(names, ", "));
}

void add_mana(DetailList& list) {
    if (list.number(appraised::int_max_mana) > 0) {
        list.add(fmt::format("Mana: {} of {}", list.number(appraised::int_mana),
                             list.number(appraised::int_max_mana)));
    } else {
        list.add_number("Mana", appraised::int_mana);
    }
    if (const double rate = list.real(appraised::float_mana_rate); rate < 0) {
        list.add(fmt::format("Mana use: 1 every {:.0f} s", -1 / rate));
    }
    list.add_number("Mana for each cast", appraised::int_mana_cost);
    list.add_number("Spellcraft", appraised::int_spellcraft);
    constexpr std::int32_t resists_all_magic = 9999;
    if (list.number(appraised::int_magic_resistance) >= resists_all_magic) {
        list.add("It cannot be enchanted");
    }
    for (const auto& [label, key] :
         {std::pair{"Efficiency", appraised::float_mana_efficiency},
          std::pair{"Chance to break", appraised::float_breaking_chance}}) {
        if (list.real(key) > 0) {
            list.add(fmt::format("{}: {:.0f}%", label, list.real(key) * 100));
        }
    }
}

void add_making(DetailList& list, const rules::MaterialNames& materials) {
    const auto material_in = [&](std::uint32_t key) {
        return found_or_zero(materials, static_cast<std::uint32_t>(list.number(key)));
    };
    if (list.has_number(appraised::int_workmanship)) {
        // A bag of salvage has the sum over all that went into it.
        const double items = std::max(list.number(appraised::int_salvaged_items), 1);
        list.add(
            fmt::format("Workmanship: {:.3g}", list.number(appraised::int_workmanship) / items));
    }
    list.add_labelled("Material", material_in(protocol::property::int_material));
    if (const std::string gem = material_in(appraised::int_gem); !gem.empty()) {
        list.add(fmt::format("Gems: {} {}", list.number(appraised::int_gem_count), gem));
    }
    list.add_number("Times tinkered", appraised::int_times_tinkered);
    list.add_labelled("Last tinkered by", list.text(appraised::string_tinkerer));
    list.add_labelled("Made by", list.text(appraised::string_crafter));
    list.add_number("Highest item level", appraised::int_max_item_level);
    list.add(list.number(appraised::int_equipment_set) > 0 ? "It is a piece of a set" : "");
}

void add_ownership(DetailList& list) {
    const bool has_sellable = list.appraisal.properties.bools.contains(appraised::bool_sellable);
    list.add(list.number(appraised::int_attuned) > 0 ? "Attuned: it cannot be given or dropped"
                                                     : "");
    list.add(list.number(appraised::int_bonded) > 0 ? "Bonded: it stays with you when you die"
                                                    : "");
    list.add(list.number(appraised::int_bonded) < 0 ? "It is always lost when you die" : "");
    list.add(list.flag(appraised::bool_retained) ? "Retained: it cannot be sold or salvaged" : "");
    list.add(has_sellable && !list.flag(appraised::bool_sellable) ? "It cannot be sold" : "");
    list.add_number("Value", protocol::property::int_value);
    list.add_number("Burden", protocol::property::int_burden);
}

void add_prose(DetailList& list) {
    namespace property = protocol::property;
    const std::string description = list.text(property::string_description);
    // On a sign, they are all that there is to read.
    const Detail::Tone tone = list.lines.empty() ? Detail::Tone::plain : Detail::Tone::aside;
    list.add(list.text(property::string_use), tone);
    list.add(description.empty() ? list.text(property::string_short_description) : description,
             tone);
    list.add_labelled("Inscription", list.text(property::string_inscription));
    if (!list.text(property::string_inscription).empty()) {
        list.add_labelled("Inscribed by", list.text(appraised::string_scribe));
    }
}

} // namespace

std::vector<Detail> details_of(const protocol::Appraisal& appraisal, const rules::Tables& tables,
                               const rules::Sheet* sheet, const SpellNames* spell_names,
                               const protocol::GameData* thing) {
    DetailList list{appraisal, tables};
    if (appraisal.creature) {
        add_creature_details(list);
    } else {
        add_weapon_details(list);
        add_armour_details(list);
        if (thing != nullptr) {
            add_fit(list, *thing);
        }
        add_ratings(list);
        add_restoring(list);
        add_uses(list);
        add_lock(list);
        add_portal(list);
        add_requirements(list, sheet);
        if (spell_names != nullptr) {
            add_spells(list, *spell_names, false);
            add_spells(list, *spell_names, true);
        }
        add_mana(list);
        add_making(list, tables.materials);
        add_ownership(list);
    }
    add_prose(list);
    if (!appraisal.succeeded) {
        list.add("You cannot make out more.", Detail::Tone::aside);
    } else if (list.lines.empty()) {
        list.add("There is nothing more to tell.", Detail::Tone::aside);
    }
    std::ranges::stable_partition(
        list.lines, [](const Detail& line) { return line.tone == Detail::Tone::unmet; });
    return std::move(list.lines);
}

} // namespace acdream::game
