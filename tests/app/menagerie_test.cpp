// Real spells on a real server, which hosts the menagerie with stand-in DAT entries for them.
#include "rules/magic.hpp"
#include "stand_in/spells.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "support/programs.hpp"

#include "acdream/core/platform.hpp"
#include "acdream/core/text.hpp"

#include <algorithm>
#include <random>

namespace acdream::test {
namespace {

namespace spell_kind = rules::spell_kind;
using rules::SpellTarget;
using Spells = std::vector<dat::Spell>;

constexpr const char* no_menagerie = "ACDREAM_TEST_HOST names no server of the menagerie";
constexpr std::string_view to_the_target = "say @teleloc 0x7F7F003A [181.5 39 20.005]\nwait 2\n";

bool has_menagerie() {
    return environment_variable("ACDREAM_TEST_HOST") &&
           environment_variable("ACDREAM_TEST_DEMO_DIR") && has_test_data();
}

Spells menagerie_spells() {
    constexpr std::uint32_t vitae = 666;
    Spells spells = stand_in::guess_spells(read_file(test_data("academy/menagerie.sql")));
    std::erase_if(spells, [](const dat::Spell& spell) { return spell.id == vitae; });
    return spells;
}

/// The first account on an ACE is an admin's, which may give itself things and spells.
std::string play_as_admin(const std::string& character, const std::string& script) {
    const ProgramResult result =
        run_program("acdream",
                    {"-h", *environment_variable("ACDREAM_TEST_HOST"), "-p",
                     environment_variable("ACDREAM_TEST_PORT").value_or("9000"), "-a", "admin",
                     "-v", environment_variable("ACDREAM_TEST_PASS").value_or("secret"),
                     "--dat-dir", *environment_variable("ACDREAM_TEST_DEMO_DIR"), "--character",
                     character, "--create", "--headless", "--fps", "30", "--script", "-"},
                    script);
    constexpr std::size_t shown_letters = 1500;
    const std::string ending =
        result.output.substr(result.output.size() - std::min(result.output.size(), shown_letters));
    CAPTURE(ending, result.errors);
    REQUIRE(result.exit_status == 0);
    return result.output;
}

/// Casts it on what it is for, and expects ACE's words for its having worked.
std::string lines_to_cast(const dat::Spell& spell) {
    const bool is_helpful = (spell.flags & rules::spell_flag::beneficial) != 0;
    const SpellTarget target = rules::target_of(spell);
    std::string lines = fmt::format("say @addspell {0}\nexpect You learn\ncast {0}", spell.id);
    if (target == SpellTarget::item) {
        lines += ", Iron Helm";
    } else if (target == SpellTarget::creature && !is_helpful) {
        lines += ", Sturdy Target";
    }
    if (spell.kind == spell_kind::portal_sending) {
        return lines + "\nwait 3\nsay /loc\nexpect 0x7F7F003B\n" + std::string{to_the_target};
    }
    lines += fmt::format("\nexpect {}\n", spell.name);
    if (spell.kind == dat::Spell::enchantment && target == SpellTarget::caster) {
        lines += fmt::format("show enchantments\nexpect {}: \n", spell.name);
    }
    return lines;
}

TEST_CASE("a hundred real spells of every kind are cast", "[app][live-menagerie]") {
    NEEDS_LIVE_SERVER(has_menagerie(), no_menagerie);
    // The ties, recalls and summonings depend on one another, and have a script of their own.
    std::map<std::uint32_t, int> wanted{
        {dat::Spell::enchantment, 45},   {spell_kind::projectile, 36},    {spell_kind::boost, 8},
        {spell_kind::transfer, 6},       {spell_kind::portal_sending, 2}, {spell_kind::dispel, 3},
        {spell_kind::life_projectile, 1}};
    Spells spells = menagerie_spells();
    std::ranges::shuffle(spells, std::mt19937{1});

    // A server that has just started is slow to load the village.
    std::string script =
        "wait 10\nsay @god\nsay @ci 61020\nsay @ci 61004\nsay @ci 691 100\nsay @ci 20631 200\n";
    for (const rules::School& school : rules::schools) {
        script += fmt::format("say @ci {}\n", school.focus_class);
    }
    script += to_the_target;
    for (const dat::Spell& spell : spells) {
        if (wanted.contains(spell.kind) && wanted[spell.kind] > 0) {
            --wanted[spell.kind];
            script += lines_to_cast(spell);
        }
    }
    play_as_admin("Adept", script);
    for (const auto& [kind, left] : wanted) {
        CAPTURE(kind);
        CHECK(left == 0);
    }
}

using Figures = std::map<std::string, std::string>;

/// Of words such as "Melee Defence: 55", or ACE's "MeleeDefense: 55" and "Health: 20/45".
Figures figures_among(std::string text) {
    for (const auto& [ours, aces] : {std::pair{"Defence", "Defense"}, {"Armour", "Armor"}}) {
        for (std::size_t at = text.find(ours); at != std::string::npos; at = text.find(ours)) {
            text.replace(at, std::string_view{ours}.size(), aces);
        }
    }
    Figures figures;
    std::string name;
    for (const std::string_view word : split_words(text)) {
        if (name.ends_with(':')) {
            figures[std::exchange(name, "")] = word.substr(word.find('/') + 1);
        } else if (word == "==") {
            name.clear();
        } else {
            name += word;
        }
    }
    return figures;
}

/// Each from a "Strength:" up to the end of its message or list.
std::vector<Figures> sheets_in(const std::string& output) {
    std::vector<Figures> sheets;
    for (std::size_t at = output.find("Strength: "); at != std::string::npos;
         at = output.find("Strength: ", at + 1)) {
        const std::size_t line_end = output.find('\n', at);
        const bool is_aces = output.find("Endurance: ", at) < line_end;
        const std::size_t end = is_aces ? line_end : output.find("Worn: ", at);
        sheets.push_back(figures_among(output.substr(at, end - at)));
    }
    return sheets;
}

/// It trains skills of every sort, and then has ACE cast on it. That skips the gestures, and
/// lets it curse itself.
std::string script_of_random_spells(int count) {
    constexpr std::uint32_t dispel_all = 3179;
    Spells spells = menagerie_spells();
    std::erase_if(spells, [](const dat::Spell& spell) {
        const bool changes_figures = spell.school == rules::creature_school.number ||
                                     spell.name.find("Health") != std::string::npos;
        return spell.kind != dat::Spell::enchantment || !changes_figures;
    });
    std::string script = "say @neversaydie\nsay @grantxp 4000000000\nwait 1\n";
    for (const char* skill : {"War Magic", "Life Magic", "Missile Weapons", "Missile Defence",
                              "Mana Conversion", "Melee Defence", "Weapon Tinkering"}) {
        script += fmt::format("raise {}\n", skill);
    }
    script += "select-self\nexamine\n";
    std::mt19937 random{2};
    for (int step = 0; step < count; ++step) {
        const std::uint32_t spell =
            random() % 40 == 0 ? dispel_all : spells[random() % spells.size()].id;
        script += fmt::format("say @castspell {}\nexpect You cast\nwait 0.3\n", spell);
        script += "show sheet\nshow inventory\nsay @showstats\nexpect == Trained\n";
        script += "show sheet\nshow inventory\n";
    }
    return script;
}

TEST_CASE("buffed figures are ACE's own after each of 200 spells", "[app][live-menagerie]") {
    NEEDS_LIVE_SERVER(has_menagerie(), no_menagerie);
    constexpr int casts = 200;
    const std::string output = play_as_admin("Patient", script_of_random_spells(casts));
    CHECK(output.find("has worn off") != std::string::npos);
    CHECK(output.find("and dispel: ") != std::string::npos);

    // A spell may end while ACE is asked, so ours are printed both before and after.
    const std::vector<Figures> sheets = sheets_in(output);
    REQUIRE(sheets.size() == 3UL * casts);
    for (std::size_t at = 0; at < sheets.size(); at += 3) {
        REQUIRE(sheets[at].size() >= 20);
        for (const auto& [name, before] : sheets[at]) {
            CAPTURE(at / 3, name, before);
            REQUIRE(sheets[at + 1].contains(name));
            const std::string& aces = sheets[at + 1].at(name);
            CHECK((aces == before ? before : sheets[at + 2].at(name)) == aces);
        }
    }
}

} // namespace
} // namespace acdream::test
