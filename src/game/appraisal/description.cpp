// An appraisal in words.
#include "acdream/game/character.hpp"
#include "acdream/game/combat.hpp"

namespace acdream::game {

std::vector<std::string> describe_appraisal(const rules::Tables& tables,
                                            const protocol::Appraisal& appraisal) {
    namespace property = protocol::property;
    const protocol::Properties& known = appraisal.properties;
    std::vector<std::string> lines;
    const auto add = [&lines](const auto& table, std::uint32_t key, std::string_view label) {
        if (const auto found = table.find(key); found != table.end()) {
            lines.push_back(fmt::format("{}{}", label, found->second));
        }
    };
    add(known.strings,
        known.strings.contains(property::string_description) ? property::string_description
                                                             : property::string_short_description,
        "");
    add(known.strings, property::string_use, "");
    add(known.strings, property::string_inscription, "Inscription: ");
    add(known.ints, property::int_level, "Level: ");
    if (appraisal.creature) {
        lines.push_back(fmt::format("Health: {} of {}", appraisal.creature->health,
                                    appraisal.creature->most_health));
    }
    if (const auto& weapon = appraisal.weapon) {
        lines.push_back(fmt::format("Damage: {:.3g} to {}, {}",
                                    weapon->damage * (1 - weapon->variance), weapon->damage,
                                    damage_name(weapon->damage_type)));
        lines.push_back("Skill: " + rules::name_of(tables, rules::skill(weapon->skill)));
    }
    if (!appraisal.creature) {
        add(known.ints, property::int_armour_level, "Armour level: ");
        add(known.ints, property::int_value, "Value: ");
        add(known.ints, property::int_burden, "Burden: ");
    }
    if (!appraisal.succeeded) {
        lines.emplace_back("You cannot make out more.");
    } else if (lines.empty()) {
        lines.emplace_back("There is nothing more to tell.");
    }
    return lines;
}

} // namespace acdream::game
