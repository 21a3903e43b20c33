#include "stand_in/spells.hpp"

#include "demo/lessons/spells.hpp"

#include "acdream/core/text.hpp"
#include "acdream/dat/iteration.hpp"
#include "acdream/protocol/objects.hpp"

#include <algorithm>
#include <cmath>

namespace acdream::stand_in {
namespace {

namespace spell_kind = rules::spell_kind;
using rules::SpellTarget;

/// Splits at the commas outside quotes, and takes the quotes off.
std::vector<std::string> sql_items(std::string_view list) {
    std::vector<std::string> items(1);
    bool is_quoted = false;
    char last = 0;
    for (const char letter : list) {
        if (letter == '\'') {
            is_quoted = !is_quoted;
            items.back() += is_quoted && last == '\'' ? "'" : "";
        } else if (letter == ',' && !is_quoted) {
            items.emplace_back();
        } else if (letter != '`') {
            items.back() += letter;
        }
        last = letter;
    }
    return items;
}

struct SqlRow {
    std::map<std::string, std::string> values;

    [[nodiscard]] bool has(const std::string& column) const { return values.contains(column); }
    [[nodiscard]] double number(const std::string& column) const {
        return has(column) ? std::stod(values.at(column)) : 0;
    }
    [[nodiscard]] std::uint32_t whole(const std::string& column) const {
        return static_cast<std::uint32_t>(number(column));
    }
    [[nodiscard]] bool is_named(std::string_view part) const {
        return values.at("name").find(part) != std::string::npos;
    }
};

/// Of a line that ends "(COLUMNS) VALUES (VALUES);".
SqlRow sql_row_in(std::string_view line) {
    constexpr std::string_view between = ") VALUES (";
    const std::size_t first = line.find('(') + 1;
    const std::size_t middle = line.find(between);
    const std::vector<std::string> columns = sql_items(line.substr(first, middle - first));
    const std::string_view rest =
        line.substr(std::min(middle, line.size() - between.size()) + between.size());
    const std::vector<std::string> values = sql_items(rest.substr(0, rest.rfind(')')));
    SqlRow row;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        row.values[columns[index]] = values.at(index);
    }
    return row;
}

std::uint32_t guess_kind(const SqlRow& row) {
    if (row.has("wcid")) {
        if (row.has("stat_Mod_Type")) {
            return spell_kind::enchanting_projectile;
        }
        return row.has("drain_Percentage") ? spell_kind::life_projectile : spell_kind::projectile;
    }
    for (const auto& [column, kind] : {std::pair{"stat_Mod_Type", dat::Spell::enchantment},
                                       {"boost", spell_kind::boost},
                                       {"source", spell_kind::transfer},
                                       {"position_Obj_Cell_ID", spell_kind::portal_sending},
                                       {"dispel_School", spell_kind::dispel},
                                       {"link", dat::Spell::portal_summons}}) {
        if (row.has(column)) {
            return kind;
        }
    }
    return row.is_named("Tie") ? spell_kind::portal_tie : spell_kind::portal_recall;
}

bool changes_an_item(const SqlRow& row) {
    constexpr std::uint32_t on_int_or_float = 0xC;
    constexpr std::uint32_t last_armour_key = 28; // The armour level, after its factors.
    return (row.whole("stat_Mod_Type") & on_int_or_float) != 0 && row.whole("stat_Mod_Key") >= 13 &&
           row.whole("stat_Mod_Key") <= last_armour_key;
}

const rules::School& guess_school(const SqlRow& row, std::uint32_t kind) {
    constexpr std::uint32_t nether_damage = 0x400;
    constexpr std::uint32_t on_attribute_or_skill = 0x11;
    if (row.has("wcid") && kind != spell_kind::life_projectile) {
        return row.whole("e_Type") == nether_damage ? rules::void_school : rules::war_school;
    }
    if ((kind >= spell_kind::portal_tie && kind <= spell_kind::portal_sending) ||
        changes_an_item(row)) {
        return rules::item_school;
    }
    const bool is_on_figures = (row.whole("stat_Mod_Type") & on_attribute_or_skill) != 0;
    return is_on_figures || kind == spell_kind::dispel ? rules::creature_school
                                                       : rules::life_school;
}

/// A factor is on damage taken, unless it is on how fast a vital comes back.
bool guess_is_helpful(const SqlRow& row, std::uint32_t kind) {
    constexpr std::uint32_t last_rate_key = 5;
    if (row.has("wcid") || row.is_named("Drain")) {
        return false;
    }
    if (kind == dat::Spell::enchantment &&
        (row.whole("stat_Mod_Type") & protocol::enchantment_effect::multiplies) != 0) {
        return (row.number("stat_Mod_Val") > 1) == (row.whole("stat_Mod_Key") <= last_rate_key);
    }
    return row.number("stat_Mod_Val") >= 0 && row.number("boost") >= 0;
}

SpellTarget guess_target(const SqlRow& row, std::uint32_t kind) {
    constexpr double whole_turn_deg = 360;
    if (kind == spell_kind::portal_tie) {
        return SpellTarget::portal;
    }
    if (row.number("spread_Angle") == whole_turn_deg) {
        return SpellTarget::none;
    }
    if (row.is_named("Self") ||
        (kind >= spell_kind::portal_recall && kind <= spell_kind::portal_sending)) {
        return SpellTarget::caster;
    }
    return changes_an_item(row) ? SpellTarget::item : SpellTarget::creature;
}

std::uint32_t guess_level(std::string_view name) {
    constexpr auto numerals = std::to_array<std::string_view>({"I", "II", "III", "IV", "V", "VI"});
    return static_cast<std::uint32_t>(std::ranges::find(numerals, split_words(name).back()) -
                                      numerals.begin()) +
           1;
}

/// As in retail, the stronger of two spells in a category has more power. Between equals ACE
/// chooses by the phase of a timer that no client is told.
std::uint32_t guess_power(const SqlRow& row, std::uint32_t level) {
    if (!row.has("stat_Mod_Val")) {
        return 5 * level;
    }
    const double value = row.number("stat_Mod_Val");
    const bool is_factor =
        (row.whole("stat_Mod_Type") & protocol::enchantment_effect::multiplies) != 0;
    return 1 + static_cast<std::uint32_t>(std::abs(is_factor ? 100 * (value - 1) : value));
}

/// Their powers are low and their times short, so that a test can cast many and see some end.
dat::Spell guess_spell(const SqlRow& row) {
    constexpr std::uint32_t past_demos_categories = 2000;
    const std::uint32_t kind = guess_kind(row);
    const bool is_helpful = guess_is_helpful(row, kind);
    const std::uint32_t level = guess_level(row.values.at("name"));
    const std::uint32_t changed =
        (row.whole("stat_Mod_Type") & 0x1F) * 400 + row.whole("stat_Mod_Key");
    dat::Spell spell{.name = row.values.at("name"),
                     .description = "A stand-in.",
                     .school = guess_school(row, kind).number,
                     .category = past_demos_categories + 2 * changed + (is_helpful ? 0 : 1),
                     .flags = is_helpful ? rules::spell_flag::beneficial : 0,
                     .mana = 1,
                     .range_m = 40,
                     .power = guess_power(row, level),
                     .kind = kind,
                     .id = row.whole("id")};
    spell.flags |= row.has("wcid") ? rules::spell_flag::projectile : 0;
    spell.effects[1] = is_helpful ? demogen::spell_effect::buff : demogen::spell_effect::debuff;
    if (kind == dat::Spell::enchantment) {
        spell.duration = dat::SpellDuration{90.0 - 10 * level};
    } else if (kind == dat::Spell::portal_summons) {
        spell.portal_lifetime_s = 30;
    }
    demogen::aim_spell(spell, guess_target(row, kind), demogen::tin_scarab);
    if (kind == dat::Spell::portal_summons ||
        (kind == spell_kind::portal_tie && !row.is_named("Lifestone"))) {
        spell.target_type = protocol::item_type::portal;
    }
    return spell;
}

} // namespace

std::vector<dat::Spell> guess_spells(std::string_view sql) {
    std::vector<dat::Spell> spells;
    std::size_t number = 0;
    for (const std::string_view line : split_lines(sql)) {
        ++number;
        try {
            if (line.find(" INTO spell (") != std::string_view::npos) {
                spells.push_back(guess_spell(sql_row_in(line)));
            }
        } catch (const std::logic_error&) {
            throw std::runtime_error{
                fmt::format("line {} is not a row of the table of spells", number)};
        }
    }
    return spells;
}

demogen::DemoWorld demo_with_spells(const std::vector<dat::Spell>& spells) {
    constexpr std::uint32_t vitae = 666;
    dat::SpellTable table = demogen::make_spell_table();
    for (const dat::Spell& spell : spells) {
        auto& entries = table.spells.entries;
        if (spell.id != vitae) {
            std::erase_if(entries, [&spell](const auto& entry) { return entry.key == spell.id; });
            entries.push_back({spell.id, spell});
        }
    }
    demogen::DemoWorld world = demogen::make_demo_world();
    const dat::Library library{world.files};
    dat::LibraryBuilder files;
    files.add(dat::spell_table_id, table);
    for (const auto& [kind, image] : world.files) {
        const dat::Archive& archive = *library.archive(kind);
        for (const dat::DirectoryEntry& entry : archive.entries()) {
            if (entry.id != dat::iteration_id &&
                (kind != dat::FileKind::portal || entry.id != dat::spell_table_id)) {
                files.add_raw(kind, entry.id, archive.read(entry));
            }
        }
    }
    world.files = files.images();

    demogen::Inhabitant target =
        *std::ranges::find(world.inhabitants, "Straw Target", &demogen::Inhabitant::name);
    target.name = "Sturdy Target";
    target.position.frame.origin += glm::vec3{-4, 4, 0};
    target.fighter = rules::Fighter{.health = 1'000'000, .damage = 0};
    world.inhabitants.push_back(target);
    return world;
}

} // namespace acdream::stand_in
