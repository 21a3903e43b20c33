// What weapons, casters and armour do.
#include "game/appraisal/detail_list.hpp"
#include "game/objects/kinds.hpp"

#include "acdream/core/text.hpp"
#include "acdream/game/combat.hpp"
#include "acdream/physics/body.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::game {
namespace {

std::string damage_names(std::uint32_t types) {
    constexpr std::uint32_t prismatic = 0x10000000; // ACE: DamageType.Base.
    if (types == prismatic) {
        return "of the launcher's kind";
    }
    std::vector<std::string> names;
    for (std::uint32_t bit = 1; bit != 0; bit <<= 1) {
        if ((types & bit) != 0) {
            names.emplace_back(damage_name(bit));
        }
    }
    return joined(names, " or ");
}

void add_damage(DetailList& list, const protocol::WeaponProfile& weapon) {
    if (weapon.damage > 0 && weapon.damage_type == 0) { // A launcher adds to its ammunition's.
        list.add(fmt::format("Damage: +{}", weapon.damage));
    } else if (weapon.damage > 0) {
        const double least = std::round(weapon.damage * (1 - weapon.variance) * 100) / 100;
        list.add(fmt::format("Damage: {:g} to {}, {}", least, weapon.damage,
                             damage_names(weapon.damage_type)));
    }
    list.add_factor("Damage", weapon.damage_factor);
    const std::string element = damage_names(list.number(appraised::int_damage_type));
    if (const std::int32_t bonus = list.number(appraised::int_elemental_bonus); bonus != 0) {
        list.add(fmt::format("Extra damage: {:+} {}", bonus, element));
    }
    list.add_factor(element.empty() ? "Spell damage" : fmt::format("Spell damage, {}", element),
                    list.real(appraised::float_spell_damage));
}

std::string special_powers(const DetailList& list) {
    // ACE: ImbuedEffectType, from its lowest bit.
    constexpr std::array imbues{"critical strike",  "crippling blow",   "armour rending",
                                "slash rending",    "pierce rending",   "bludgeon rending",
                                "acid rending",     "cold rending",     "lightning rending",
                                "fire rending",     "+1 Melee Defence", "+1 Missile Defence",
                                "+1 Magic Defence", "a built-in spell", "nether rending"};
    std::vector<std::string> powers;
    for (std::size_t bit = 0; bit < imbues.size(); ++bit) {
        if ((list.number(appraised::int_imbued) >> bit & 1) != 0) {
            powers.emplace_back(imbues.at(bit));
        }
    }
    for (const auto& [key, name] :
         {std::pair{appraised::float_critical_chance, "biting strike"},
          std::pair{appraised::float_critical_damage, "crushing blow"},
          std::pair{appraised::float_ignores_armour, "armour cleaving"}}) {
        if (list.real(key) > 0) {
            powers.emplace_back(name);
        }
    }
    if (const std::string prey = species_name(list.number(appraised::int_slayer)); !prey.empty()) {
        powers.push_back(prey + " slayer");
    }
    if (const std::int32_t foes = list.number(appraised::int_cleaving); foes > 1) {
        powers.push_back(fmt::format("strikes {} foes", foes));
    }
    return joined(powers, ", ");
}

} // namespace

void add_weapon_details(DetailList& list) {
    const protocol::WeaponProfile weapon =
        list.appraisal.weapon.value_or(protocol::WeaponProfile{});
    add_damage(list, weapon);
    if (weapon.skill != 0) { // Ammunition and casters have none.
        list.add_labelled("Skill", rules::name_of(list.tables, rules::skill(weapon.skill)));
        list.add(fmt::format("Speed: {} (lower is faster)", weapon.slowness));
    }
    if (weapon.launch_speed_m_s > 1) {
        constexpr double max_range_m = 77.7;
        const double range_m =
            weapon.launch_speed_m_s * weapon.launch_speed_m_s / physics::gravity_m_s2;
        list.add(fmt::format("Range: {:.0f} m, at {:.3g} m/s", std::min(range_m, max_range_m),
                             weapon.launch_speed_m_s));
    }
    list.add_factor("Attack", weapon.attack_factor);
    list.add_factor("Melee Defence", list.real(appraised::float_melee_defence));
    list.add_factor("Missile Defence", list.real(appraised::float_missile_defence));
    list.add_factor("Magic Defence", list.real(appraised::float_magic_defence));
    list.add_factor("Mana Conversion", 1 + list.real(appraised::float_mana_conversion));
    list.add_labelled("Powers", special_powers(list));
}

void add_armour_details(DetailList& list) {
    const std::int32_t level = list.number(protocol::property::int_armour_level);
    if (level != 0) {
        list.add_number("Armour level", protocol::property::int_armour_level);
    }
    if (!list.appraisal.protections || level <= 0) {
        return;
    }
    constexpr std::array kinds{"slashing", "piercing", "bludgeoning", "cold",
                               "fire",     "acid",     "nether",      "electric"};
    std::vector<std::string> protections;
    protections.reserve(kinds.size());
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        protections.push_back(
            fmt::format("{} {:.0f}", kinds.at(kind),
                        static_cast<double>(list.appraisal.protections->at(kind)) * level));
    }
    list.add_labelled("Against", joined(protections, ", "));
}

void add_ratings(DetailList& list) {
    // Each has one int for a creature's own rating, and another for what gear adds.
    struct Rating {
        const char* name;
        std::uint32_t own_key;
        std::uint32_t gear_key;
    };
    constexpr std::uint32_t none = 0;
    constexpr auto all = std::to_array<Rating>({{"damage", 307, 370},
                                                {"damage resistance", 308, 371},
                                                {"critical", 313, 372},
                                                {"critical resistance", 315, 373},
                                                {"critical damage", 314, 374},
                                                {"critical damage resistance", 316, 375},
                                                {"healing", 323, 376},
                                                {"nether resistance", none, 377},
                                                {"life resistance", 351, 378},
                                                {"health", none, 379}});
    std::vector<std::string> ratings;
    for (const Rating& rating : all) {
        const std::int64_t sum =
            std::int64_t{list.number(rating.own_key)} + list.number(rating.gear_key);
        if (sum != 0) {
            ratings.push_back(fmt::format("{} {:+}", rating.name, sum));
        }
    }
    list.add_labelled("Ratings", joined(ratings, ", "));
}

} // namespace acdream::game
