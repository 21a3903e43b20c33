#include "rules/magic.hpp"

#include "core/lookup.hpp"
#include "dat/mappers.hpp"
#include "rules/reading.hpp"

#include "acdream/core/text.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::rules {
namespace {

struct Scarab {
    std::uint32_t id = 0;
    int level = 0;
    std::size_t prismatic_tapers = 0;
};

constexpr auto scarabs = std::to_array<Scarab>({{1, 1, 1},
                                                {2, 2, 2},
                                                {3, 3, 3},
                                                {4, 4, 3},
                                                {5, 5, 4},
                                                {6, 6, 4},
                                                {110, 6, 3},
                                                {112, 7, 4},
                                                {192, 7, 4},
                                                {193, 8, 4}});

constexpr std::uint32_t first_taper = 63;
constexpr std::uint32_t taper_count = 12;

Scarab scarab_numbered(std::uint32_t id) {
    const auto* const found = std::ranges::find(scarabs, id, &Scarab::id);
    return found != scarabs.end() ? *found : Scarab{};
}

/// The ELF hash of its bytes in Windows-1252, each taken as signed.
std::uint32_t magic_hash(std::string_view text) {
    constexpr std::int64_t top_digit = 0xF0000000;
    constexpr std::int64_t lower_digits = 0x0FFFFFFF;
    std::int64_t hash = 0;
    for (const char letter : windows_1252_from_utf8(text).value_or("")) {
        hash = hash * 16 + static_cast<signed char>(letter);
        if (const std::int64_t top = hash & top_digit; top != 0) {
            hash = (hash ^ top >> 24) & lower_digits;
        }
    }
    return static_cast<std::uint32_t>(hash);
}

std::uint32_t formula_key(const dat::Spell& spell) {
    return magic_hash(spell.name) % 0x12107680 + magic_hash(spell.description) % 0xBEADCF45;
}

constexpr std::uint32_t taper_for(std::uint32_t number) {
    return first_taper + number % taper_count;
}

std::uint32_t account_seed(std::uint32_t account_hash) {
    return account_hash % 0x13D573;
}

/// Five other components, with a taper in the second, fourth and seventh places as the formula
/// grows to six, seven and eight.
void choose_tapers_v1(Formula& formula, std::uint32_t account_hash) {
    constexpr std::array<std::size_t, 3> taper_places{1, 3, 6};
    constexpr std::size_t other_count = 5;
    const std::span places = std::span{taper_places}.first(formula.size() - other_count);
    std::array<std::uint32_t, other_count> others{};
    for (std::size_t place = 0, found = 0; place < formula.size(); ++place) {
        if (std::ranges::count(places, place) == 0) {
            others.at(found++) = formula[place];
        }
    }
    const auto [scarab, herb, powder, potion, talisman] = others;
    const std::uint32_t all = scarab + herb + powder + potion + talisman;
    const std::uint32_t seed = account_seed(account_hash);
    const std::array numbers{all + herb,
                             (all + powder + potion) * (seed / (scarab + powder + potion)),
                             (all + talisman) * (seed / (scarab + talisman))};
    for (std::size_t index = 0; index < places.size(); ++index) {
        formula[places[index]] = taper_for(numbers.at(index));
    }
}

/// The later versions have no order to name the places by, so `c` is by place.
void choose_tapers_v2(Formula& c, std::uint32_t account_hash) {
    const std::uint32_t share = account_seed(account_hash) / (c[1] * c[7] + 2 * c[4]);
    c[3] = taper_for(3 * c[0] + c[1] + c[2] + 2 * c[4] * c[5] + c[7]);
    c[6] = taper_for((3 * c[0] * c[2] + c[4] + 2 * c[5] + c[7]) * share);
}

void choose_tapers_v3(Formula& formula, std::uint32_t account_hash) {
    const auto mixed = [&](std::size_t place, std::uint32_t modulus) {
        return (account_hash % modulus + (place < formula.size() ? formula[place] : 0)) %
               taper_count;
    };
    const std::uint32_t a = mixed(0, 0x13D573);
    const std::uint32_t b = mixed(1, 0x4AEFD);
    const std::uint32_t c = mixed(2, 0x96A7F);
    const std::uint32_t d = mixed(4, 0x100A03);
    const std::uint32_t e = mixed(5, 0xEB2EF);
    const std::uint32_t f = mixed(7, 0x121E7D);
    const std::uint32_t shared = a + b + c + d + e + f;
    formula[3] = taper_for(shared + a * b + c * e + d * f);
    formula[6] = taper_for(shared + account_hash % 0x65039 + d * f * (a * b * c * e + 7) +
                           5 * a * b + 11 * c * e);
}

} // namespace

const dat::Spell* SpellLore::find(SpellId id) const {
    const auto found = spells.find(id);
    return found != spells.end() ? &found->second : nullptr;
}

std::string SpellLore::component_name(std::uint32_t id) const {
    const auto found = components.find(id);
    return found != components.end() ? found->second.name : fmt::format("Component {}", id);
}

std::uint32_t SpellLore::component_class(std::uint32_t id) const {
    return found_or_zero(component_classes, id);
}

SpellLore read_spell_lore(const dat::Library& library) {
    SpellLore lore;
    auto table = read_or_empty<dat::SpellTable>(library, dat::spell_table_id);
    for (auto& [id, spell] : table.spells.entries) {
        if (!spell.name.empty()) {
            spell.id = id;
            lore.spells.emplace(SpellId{id}, std::move(spell));
        }
    }
    auto parts = read_or_empty<dat::SpellComponentTable>(library, dat::spell_component_table_id);
    for (auto& [id, component] : parts.components.entries) {
        lore.components.emplace(id, std::move(component));
    }
    const auto mapper = read_or_empty<dat::DualDidMapper>(library, component_classes_id);
    for (const auto& [id, class_id] : mapper.ids.entries) {
        lore.component_classes.emplace(id, class_id.value);
    }
    return lore;
}

const School& school_of(const dat::Spell& spell) {
    static constexpr School unknown{.name = "Unknown"};
    const auto* const found = std::ranges::find(schools, spell.school, &School::number);
    return found != schools.end() ? *found : unknown;
}

Formula formula_of(const dat::Spell& spell) {
    const std::uint32_t key = formula_key(spell);
    Formula formula;
    for (const std::uint32_t scrambled : spell.scrambled_components) {
        // In a few of retail's spells, only the low byte comes out right.
        const std::uint32_t id = (scrambled - key) & 0xFF;
        if (scrambled != 0 && id != 0) {
            formula.push_back(id);
        }
    }
    return formula;
}

void set_formula(dat::Spell& spell, const Formula& formula) {
    spell.scrambled_components = {};
    for (std::size_t place = 0; place < formula.size(); ++place) {
        spell.scrambled_components.at(place) = formula[place] + formula_key(spell);
    }
}

Formula personal_formula(const dat::Spell& spell, std::string_view account) {
    Formula formula = formula_of(spell);
    if (spell.formula_version == 1 && formula.size() >= 6) {
        choose_tapers_v1(formula, magic_hash(account));
    } else if (spell.formula_version == 2 && formula.size() == 8) {
        choose_tapers_v2(formula, magic_hash(account));
    } else if (spell.formula_version == 3 && formula.size() >= 7) {
        choose_tapers_v3(formula, magic_hash(account));
    }
    return formula;
}

Formula formula_with_focus(const dat::Spell& spell) {
    constexpr std::uint32_t chorizite = 111;
    Formula formula = formula_of(spell);
    const std::size_t tapers = formula.empty() ? 0 : scarab_numbered(formula[0]).prismatic_tapers;
    std::erase_if(formula, [](std::uint32_t id) {
        return id != chorizite && scarab_numbered(id).level == 0;
    });
    formula.insert(formula.end(), tapers, prismatic_taper);
    return formula;
}

int level_of(const dat::Spell& spell) {
    const Formula formula = formula_of(spell);
    return formula.empty() ? 0 : scarab_numbered(formula[0]).level;
}

SpellTarget target_of(const dat::Spell& spell) {
    constexpr std::uint32_t item_talisman = 0x39;
    constexpr std::uint32_t portal_talisman = 0x3B;
    if ((spell.flags & spell_flag::on_self) != 0) {
        return SpellTarget::caster;
    }
    const Formula formula = formula_of(spell);
    const std::uint32_t last = formula.empty() ? 0 : formula.back();
    if ((last >= 0x31 && last <= 0x38) || (last >= 0x3C && last <= 0x3E) || last == 0xBE) {
        return SpellTarget::creature;
    }
    if (last == item_talisman) {
        return SpellTarget::item;
    }
    return last == portal_talisman ? SpellTarget::portal : SpellTarget::none;
}

float chance_to_cast(const Tables& tables, const Sheet& sheet, const dat::Spell& spell) {
    constexpr float steepness = 0.07F;
    constexpr float hopeless_shortfall = 50;
    const auto held = static_cast<float>(value_of(tables, sheet, skill(school_of(spell).skill)));
    const float shortfall = static_cast<float>(spell.power) - held;
    return held == 0 || shortfall > hopeless_shortfall ? 0
                                                       : 1 / (1 + std::exp(steepness * shortfall));
}

float range_m_of(const Sheet& sheet, const dat::Spell& spell) {
    constexpr float max_range_m = 75;
    const protocol::Skill own = found_or_zero(sheet.player.skills, school_of(spell).skill);
    const float points = static_cast<float>(own.start) + static_cast<float>(own.ranks);
    return std::min(spell.range_m + spell.range_per_skill_m * points, max_range_m);
}

} // namespace acdream::rules
