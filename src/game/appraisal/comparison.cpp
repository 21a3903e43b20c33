#include "game/appraisal/comparison.hpp"

#include "core/lookup.hpp"
#include "game/appraisal/keys.hpp"

#include <cmath>

namespace acdream::game {
namespace {

struct Measure {
    std::string_view name;
    std::string_view unit;
    bool is_more_better = true;
    double (*of)(const protocol::Appraisal& appraisal) = nullptr; ///< 0 if it has none.
};

double per_cent_over(double factor) {
    return factor > 0 ? 100 * (factor - 1) : 0;
}

protocol::WeaponProfile weapon_of(const protocol::Appraisal& appraisal) {
    return appraisal.weapon.value_or(protocol::WeaponProfile{});
}

template <std::uint32_t Key>
double whole_property(const protocol::Appraisal& appraisal) {
    return found_or_zero(appraisal.properties.ints, Key);
}

template <std::uint32_t Key>
double factor_property(const protocol::Appraisal& appraisal) {
    return per_cent_over(found_or_zero(appraisal.properties.floats, Key));
}

double mean_damage(const protocol::Appraisal& appraisal) {
    return weapon_of(appraisal).damage * (1 - weapon_of(appraisal).variance / 2);
}

double damage_bonus(const protocol::Appraisal& appraisal) {
    return per_cent_over(weapon_of(appraisal).damage_factor);
}

double attack_bonus(const protocol::Appraisal& appraisal) {
    return per_cent_over(weapon_of(appraisal).attack_factor);
}

double slowness(const protocol::Appraisal& appraisal) {
    return weapon_of(appraisal).slowness;
}

constexpr auto measures = std::to_array<Measure>({
    {"Mean damage", "", true, mean_damage},
    {"Damage bonus", "%", true, damage_bonus},
    {"Spell damage", "%", true, factor_property<appraised::float_spell_damage>},
    {"Attack", "%", true, attack_bonus},
    {"Melee Defence", "%", true, factor_property<appraised::float_melee_defence>},
    {"Slowness", "", false, slowness},
    {"Armour level", "", true, whole_property<protocol::property::int_armour_level>},
    {"Burden", "", false, whole_property<protocol::property::int_burden>},
});

double to_tenths(double value) {
    return std::round(10 * value) / 10;
}

Difference difference_in(const Measure& measure, double own, std::optional<double> other) {
    Difference difference{fmt::format("{}: {:g}{}", measure.name, own, measure.unit)};
    if (other && *other != own) {
        difference.gain = (own > *other) == measure.is_more_better ? 1 : -1;
        difference.text += fmt::format(" ({:+g}, {})", to_tenths(own - *other),
                                       difference.gain > 0 ? "better" : "worse");
    }
    return difference;
}

} // namespace

const Object* Comparer::replaced_by(const Object& item) const {
    namespace slot = protocol::slot;
    const protocol::GameData& data = item.description.game;
    const std::uint32_t slots = data.valid_slots.value_or(0);
    const std::uint32_t rivals = (slots & slot::any_weapon) != 0 ? slot::any_weapon : slots;
    for (const Object* worn : inventory_.worn()) {
        const protocol::GameData& other = worn->description.game;
        const bool clashes = (slots & slot::clothing_and_armour) != 0
                                 ? (other.coverage.value_or(0) & data.coverage.value_or(0)) != 0
                                 : (other.wielded_slots.value_or(0) & rivals) != 0;
        if (clashes && data.wielder != objects_.player_id()) {
            return worn;
        }
    }
    return nullptr;
}

void Comparer::ask_about(ObjectId item) {
    const Object* object = objects_.find(item);
    if (object == nullptr || object->description.game.valid_slots.value_or(0) == 0) {
        return;
    }
    // Spells and tinkering change them, so only these two are kept, and both are asked for anew.
    asked_.clear();
    for (const Object* each : {replaced_by(*object), object}) {
        if (each != nullptr) {
            asked_[each->id()];
            outbox_.send(protocol::Examine{each->id()});
        }
    }
}

void Comparer::on_appraisal(const protocol::Appraisal& appraisal) {
    if (const auto asked = asked_.find(appraisal.id); asked != asked_.end()) {
        asked->second = appraisal;
    }
}

const protocol::Appraisal* Comparer::appraisal_of(const Object* item) const {
    const auto asked = item != nullptr ? asked_.find(item->id()) : asked_.end();
    return asked != asked_.end() && asked->second ? &*asked->second : nullptr;
}

std::optional<Comparison> Comparer::compare(const Object& item) const {
    Comparison comparison{.replaced = replaced_by(item)};
    const protocol::Appraisal* own = appraisal_of(&item);
    const protocol::Appraisal* other = appraisal_of(comparison.replaced);
    if (own == nullptr || (comparison.replaced != nullptr && other == nullptr)) {
        return std::nullopt;
    }
    for (Detail& line : details_of(*own, character_.tables, &character_.sheet, nullptr)) {
        if (line.tone == Detail::Tone::unmet) {
            comparison.unmet.push_back(std::move(line.text));
        }
    }
    for (const Measure& measure : measures) {
        const double value = to_tenths(measure.of(*own));
        const auto rival = other != nullptr && other->succeeded && own->succeeded
                               ? std::optional{to_tenths(measure.of(*other))}
                               : std::nullopt;
        if (value != 0 || rival.value_or(0) != 0) {
            comparison.figures.push_back(difference_in(measure, value, rival));
        }
    }
    return comparison;
}

} // namespace acdream::game
