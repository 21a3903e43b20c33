// Formulas, and the chance to cast.
#include "rules/magic.hpp"
#include "support/catch.hpp"

namespace acdream::rules {
namespace {

dat::Spell spell_of(const Formula& formula, std::uint32_t version = 1) {
    dat::Spell spell{.name = "Zoë's Boon", .description = "It helps."};
    spell.formula_version = version;
    set_formula(spell, formula);
    return spell;
}

TEST_CASE("an account's tapers are those that ACE's DAT reader works out", "[rules]") {
    struct Case {
        std::uint32_t version;
        const char* account;
        Formula listed;
        Formula personal;
    };
    constexpr const char* longer = "a much longer account name";
    for (const auto& [version, account, listed, personal] : std::vector<Case>{
             {1, "tester", {1, 7, 25, 37, 49}, {1, 7, 25, 37, 49}},
             {1, "tester", {2, 63, 8, 26, 38, 50}, {2, 63, 8, 26, 38, 50}},
             {1, "tester", {3, 63, 9, 64, 27, 39, 51}, {3, 69, 9, 66, 27, 39, 51}},
             {1, longer, {3, 63, 9, 64, 27, 39, 51}, {3, 69, 9, 63, 27, 39, 51}},
             {1, "tester", {6, 63, 10, 64, 28, 40, 65, 52}, {6, 65, 10, 63, 28, 40, 67, 52}},
             {1, longer, {6, 63, 10, 64, 28, 40, 65, 52}, {6, 65, 10, 63, 28, 40, 71, 52}},
             {2, "tester", {112, 63, 11, 64, 29, 41, 65, 53}, {112, 63, 11, 72, 29, 41, 63, 53}},
             {2, longer, {112, 63, 11, 64, 29, 41, 65, 53}, {112, 63, 11, 72, 29, 41, 67, 53}},
             {3, "tester", {193, 63, 12, 64, 30, 42, 65, 54}, {193, 63, 12, 70, 30, 42, 69, 54}},
             {3, longer, {193, 63, 12, 64, 30, 42, 65, 54}, {193, 63, 12, 72, 30, 42, 63, 54}}}) {
        CAPTURE(version, account, listed);
        CHECK(formula_of(spell_of(listed, version)) == listed);
        CHECK(personal_formula(spell_of(listed, version), account) == personal);
    }
}

TEST_CASE("a formula of any length and version can be made personal", "[rules]") {
    for (std::uint32_t version = 0; version <= 4; ++version) {
        for (Formula formula; formula.size() <= 8; formula.push_back(255)) {
            CHECK(personal_formula(spell_of(formula, version), "").size() == formula.size());
        }
    }
}

TEST_CASE("a focus leaves the scarabs, and adds prismatic tapers by the first", "[rules]") {
    CHECK(formula_with_focus(spell_of({1, 7, 25, 37, 49})) == Formula{1, 188});
    const dat::Spell seventh = spell_of({112, 110, 63, 11, 29, 41, 53});
    CHECK(formula_with_focus(seventh) == Formula{112, 110, 188, 188, 188, 188});
    CHECK(level_of(seventh) == 7);
    CHECK(formula_with_focus(spell_of({})).empty());
}

TEST_CASE("a spell's talisman says what it is cast on", "[rules]") {
    CHECK(target_of(spell_of({1, 0x31})) == SpellTarget::creature);
    CHECK(target_of(spell_of({1, 0x39})) == SpellTarget::item);
    CHECK(target_of(spell_of({1, 0x3A})) == SpellTarget::none);
    CHECK(target_of(spell_of({1, 0x3B})) == SpellTarget::portal);
}

} // namespace
} // namespace acdream::rules
