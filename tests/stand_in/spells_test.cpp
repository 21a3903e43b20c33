// Spells guessed from a database's rows.
#include "rules/magic.hpp"
#include "stand_in/spells.hpp"
#include "support/catch.hpp"

namespace acdream::stand_in {
namespace {

TEST_CASE("a spell's kind, school and target are guessed from its row", "[stand-in]") {
    const std::vector<dat::Spell> spells = guess_spells(
        "-- A comment\n"
        "REPLACE INTO spell (`id`,`name`,`wcid`,`e_Type`) VALUES (9,'Ann''s Bolt, II',5,1024);\r\n"
        "REPLACE INTO spell (`id`,`name`,`boost`) VALUES (10,'Mend Self III',20);\n");
    REQUIRE(spells.size() == 2);
    CHECK(spells[0].name == "Ann's Bolt, II");
    CHECK(spells[0].kind == rules::spell_kind::projectile);
    CHECK(spells[0].school == rules::void_school.number);
    CHECK(rules::target_of(spells[0]) == rules::SpellTarget::creature);
    CHECK(spells[1].kind == rules::spell_kind::boost);
    CHECK(rules::target_of(spells[1]) == rules::SpellTarget::caster);
}

TEST_CASE("a row that cannot be read is refused by its line", "[stand-in]") {
    CHECK_THROWS_WITH(guess_spells("\nREPLACE INTO spell (`id`,`name`) VALUES (9);"),
                      test::has_text("line 2"));
}

} // namespace
} // namespace acdream::stand_in
