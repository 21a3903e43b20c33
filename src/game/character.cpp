#include "acdream/game/character.hpp"

#include "acdream/core/log.hpp"
#include "acdream/game/combat.hpp"

#include <cmath>

namespace acdream::game {
namespace {

/// Far more than a character has of either.
constexpr std::size_t most_entries = 2048;

template <class Value>
void store(std::map<std::uint32_t, Value>& table, std::uint32_t key, const Value& value) {
    if (table.size() < most_entries || table.contains(key)) {
        table[key] = value;
    }
}

/// Messages arrive in order, so their counters add nothing.
struct Updater {
    rules::Sheet& sheet;

    void on(const protocol::PlayerDescription& player) const {
        sheet = {player};
        try {
            sheet.enchantments = protocol::belongings_of(player).enchantments;
            sheet.enchantments.resize(std::min(sheet.enchantments.size(), most_entries));
        } catch (const DecodeError& error) {
            log::info("the character's enchantments are unknown: {}", error.what());
        }
    }

    void on(const protocol::IntUpdate& update) const {
        if (!update.object) {
            store(sheet.player.properties.ints, update.key, update.value);
        }
    }

    void on(const protocol::LongUpdate& update) const {
        if (!update.object) {
            store(sheet.player.properties.longs, update.key, update.value);
        }
    }

    void on(const protocol::AttributeUpdate& update) const {
        if (const auto member = rules::attribute_member(update.id)) {
            sheet.player.*member = update.figures;
        }
    }

    void on(const protocol::VitalUpdate& update) const {
        if (const auto member = rules::vital_member(update.id)) {
            sheet.player.*member = update.figures;
        }
    }

    void on(const protocol::VitalLevel& update) const {
        if (const auto member = rules::vital_member(update.id)) {
            (sheet.player.*member).current = update.figures;
        }
    }

    void on(const protocol::SkillUpdate& update) const {
        store(sheet.player.skills, update.id, update.figures);
    }

    void on(const protocol::Enchantment& enchantment) const {
        on(protocol::EnchantmentEnded{enchantment.id});
        if (sheet.enchantments.size() < most_entries) {
            sheet.enchantments.push_back(enchantment);
        }
    }

    void on(const protocol::EnchantmentEnded& ended) const {
        std::erase_if(sheet.enchantments, [&](const auto& held) {
            // ACE gives vitae one layer as it begins, and another as it ends.
            const bool is_vitae = (held.effect & protocol::enchantment_effect::vitae) != 0;
            return is_vitae ? held.id.spell == ended.id.spell : held.id == ended.id;
        });
    }

    void on(const protocol::EnchantmentsEnded& ended) const {
        for (const protocol::EnchantmentId id : ended.ids) {
            on(protocol::EnchantmentEnded{id});
        }
    }

    void on(const protocol::EnchantmentsPurged& /*purged*/) const {
        std::erase_if(sheet.enchantments, [](const auto& held) {
            return held.duration_s >= 0 && (held.effect & protocol::enchantment_effect::vitae) == 0;
        });
    }
};

} // namespace

bool update_sheet(rules::Sheet& sheet, const protocol::ServerMessage& message) {
    const Updater updater{sheet};
    const auto apply = [&updater](const auto& known) {
        if constexpr (requires { updater.on(known); }) {
            updater.on(known);
            return true;
        } else {
            return false;
        }
    };
    return std::visit(apply, message);
}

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
