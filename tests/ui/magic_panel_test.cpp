// The spellbook and the spell bar, worked with the pointer.
#include "game/magic/spellbook.hpp"
#include "support/catch.hpp"
#include "ui/hud_driver.hpp"

namespace acdream::test {
namespace {

TEST_CASE("a spell is found, dragged to the bar and cast from it", "[ui]") {
    HudDriver driver;
    driver.take_lesson("Orrin");
    driver.play("close-shop\nraise Life Magic\npanel magic");
    driver.click("Search the spells");
    driver.type("bark");
    CHECK_FALSE(driver.shows("Mend Self"));
    constexpr int to_icon_px = -134;
    driver.drag("Bark Skin", "Spell 1", GENERATE_COPY(0, to_icon_px));
    const game::Game& game = driver.player.client.game();
    REQUIRE(game.feature<game::Spellbook>().spells_on_chosen_bar().size() == 1);

    driver.click("Spell 1");
    driver.play("expect Alaude");
}

TEST_CASE("salvaging from the panel asks first", "[ui]") {
    HudDriver driver;
    driver.take_lesson("Garth");
    driver.play("close-shop\nuse Salvaging Tongs");
    driver.click("Iron Horseshoe");
    driver.click("Salvage marked");
    CHECK_THAT(driver.player.chat.back(), !has_text("You salvage"));
    driver.click("Salvage it");
    driver.play("wait 1");
    CHECK_THAT(driver.player.chat.back(), has_text("You salvage"));
}

} // namespace
} // namespace acdream::test
