// What a thing asks of whoever wields it, uses it or wakes its magic.
#include "game/appraisal/detail_list.hpp"
#include "game/objects/kinds.hpp"

#include <algorithm>

namespace acdream::game {
namespace {

using protocol::StatKind;
using protocol::Training;

/// ACE: WieldRequirement. A base value is one without enchantments.
enum class Need : std::int32_t {
    skill = 1,
    base_skill,
    attribute,
    base_attribute,
    vital,
    base_vital,
    level,
    training,
    number,
    flag,
    species,
    heritage,
};

class Requirements {
public:
    Requirements(DetailList& list, const rules::Sheet* sheet) : list_{list}, sheet_{sheet} {}

    void add_for_wielding() {
        purpose_ = "To wield";
        // Each set is three ints in a row: what is needed, which one, and how much.
        for (const std::uint32_t key : {158, 270, 273, 276}) {
            add(Need{list_.number(key)}, list_.number(key + 1), list_.number(key + 2));
        }
        add(Need::heritage, 0, list_.number(appraised::int_armour_heritage));
    }

    void add_for_using() {
        using namespace appraised;
        purpose_ = "To use";
        add(Need::level, 0, list_.number(int_min_level));
        add(Need::level, 0, list_.number(int_use_level));
        if (const std::int32_t most = list_.number(int_max_level); most > 0) {
            add_line(fmt::format("level {} at most", most),
                     own_number(protocol::property::int_level) <= most);
        }
        for (const auto& [key, training] :
             {std::pair{int_use_skill, Training::trained},
              std::pair{int_use_specialised_skill, Training::specialised}}) {
            if (const std::int32_t skill = list_.number(key); skill != 0) {
                add(Need::training, skill, static_cast<std::int32_t>(training));
                add(Need::skill, skill, list_.number(int_use_skill_level));
            }
        }
    }

    void add_for_magic() {
        using namespace appraised;
        constexpr std::int32_t arcane_lore = 14;
        purpose_ = "For its magic";
        add(Need::skill, arcane_lore, list_.number(int_arcane_lore));
        add(Need::skill, list_.number(int_magic_skill), list_.number(int_magic_skill_level));
        add(Need::attribute, list_.number(int_magic_attribute),
            list_.number(int_magic_attribute_level));
        add(Need::vital, list_.number(int_magic_vital), list_.number(int_magic_vital_level));
        add(Need::heritage, 0, list_.number(protocol::property::int_heritage));
        if (const std::int32_t rank = list_.number(int_allegiance_rank); rank > 0) {
            constexpr std::uint32_t int_own_rank = 30;
            add_line(fmt::format("allegiance rank {}", rank), own_number(int_own_rank) >= rank);
        }
    }

private:
    [[nodiscard]] std::int32_t own_number(std::uint32_t key) const {
        return sheet_ != nullptr ? sheet_->number(key) : 0;
    }

    void add_line(std::string_view need, bool is_met) {
        if (is_met || sheet_ == nullptr) {
            list_.add_labelled(purpose_, need);
        } else {
            list_.add(fmt::format("{}: {} (not met)", purpose_, need), Detail::Tone::unmet);
        }
    }

    void add_stat(rules::Stat stat, std::int32_t least, bool is_base) {
        if (stat.id == 0) {
            return;
        }
        if (stat.kind == StatKind::skill) {
            stat.id = present_skill(stat.id, list_.tables, sheet_);
        }
        const auto value = is_base ? rules::base_value_of : rules::value_of;
        const std::int64_t own = sheet_ != nullptr ? value(list_.tables, *sheet_, stat) : 0;
        add_line(fmt::format("{}{} {}", is_base ? "base " : "", rules::name_of(list_.tables, stat),
                             least),
                 own >= least);
    }

    void add_training(std::uint32_t old_skill, Training least) {
        const std::uint32_t skill = present_skill(old_skill, list_.tables, sheet_);
        add_line(fmt::format("{} {}", rules::name_of(list_.tables, rules::skill(skill)),
                             least == Training::specialised ? "specialised" : "trained"),
                 sheet_ != nullptr && sheet_->training_in(skill) >= least);
    }

    void add(Need need, std::uint32_t which, std::int32_t least) {
        if (least <= 0) {
            return;
        }
        switch (need) {
        case Need::skill:
        case Need::base_skill:
            return add_stat(rules::skill(which), least, need == Need::base_skill);
        case Need::attribute:
        case Need::base_attribute:
            return add_stat({StatKind::attribute, which}, least, need == Need::base_attribute);
        case Need::vital:
        case Need::base_vital:
            return add_stat({StatKind::vital, which}, least, need == Need::base_vital);
        case Need::level:
            return add_line(fmt::format("level {}", least),
                            own_number(protocol::property::int_level) >= least);
        case Need::training:
            return add_training(which, static_cast<Training>(least));
        case Need::number:
            return add_line(is_society_rank(which) ? fmt::format("society standing {}", least)
                                                   : "a special standing",
                            own_number(which) >= least);
        case Need::flag:
            return add_line("a special standing", true); // We may not have been told the flag.
        case Need::species:
            return add_line(species_name(least), own_number(appraised::int_species) == least);
        case Need::heritage:
            return add_line(heritage_name(least) + " heritage",
                            own_number(protocol::property::int_heritage) == least);
        }
    }

    static bool is_society_rank(std::uint32_t key) { return key >= 287 && key <= 289; }

    DetailList& list_;
    const rules::Sheet* sheet_;
    std::string_view purpose_;
};

} // namespace

std::uint32_t present_skill(std::uint32_t skill, const rules::Tables& tables,
                            const rules::Sheet* sheet) {
    constexpr std::array retired_melee{1U, 4U, 5U, 9U, 10U, 11U, 13U};
    constexpr std::array retired_missile{2U, 3U, 8U, 12U};
    constexpr std::array melee{45U, 44U, 46U}; // Light, heavy and finesse weapons.
    constexpr std::uint32_t missile_weapons = 47;
    if (std::ranges::count(retired_missile, skill) > 0) {
        return missile_weapons;
    }
    if (sheet == nullptr || std::ranges::count(retired_melee, skill) == 0) {
        return skill;
    }
    return std::ranges::max(melee, {}, [&](std::uint32_t id) {
        return rules::value_of(tables, *sheet, rules::skill(id));
    });
}

void add_requirements(DetailList& list, const rules::Sheet* sheet) {
    Requirements requirements{list, sheet};
    requirements.add_for_wielding();
    requirements.add_for_using();
    requirements.add_for_magic();
}

} // namespace acdream::game
