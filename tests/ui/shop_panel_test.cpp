#include "game/shop/shop.hpp"
#include "support/catch.hpp"
#include "ui/hud_driver.hpp"

namespace acdream::test {
namespace {

TEST_CASE("a click fills the basket, and only a double click on a ware deals at once", "[ui]") {
    HudDriver driver;
    driver.play("say /teleloc 0x7F7F0101 [86 90.5 20]\nwait 1\ntake Old Sword\n"
                "say /teleloc 0x7F7F003B [179 67 20]\nwait 1\nuse Hazel");
    const auto& shop = driver.player.client.game().feature<game::Shop>();

    driver.click("Bread");
    driver.click("+10");
    CHECK(shop.basket(game::Trade::buy).at(0).amount == 11);
    driver.click("Bread");
    CHECK(shop.basket(game::Trade::buy).empty());

    driver.click("Sell");
    driver.double_click("Old Sword");
    CHECK(shop.basket(game::Trade::sell).size() == 1);
    CHECK(shop.purse() == 0);
    driver.click("Checkout");
    CHECK(shop.purse() == 0);
    driver.click("Sell it");
    CHECK(shop.purse() == 96);

    driver.play("inventory"); // It must not cover the shop.
    driver.click("Buy");
    driver.click("Bread");
    driver.turn_wheel(-1);
    driver.double_click("Steel Dagger");
    CHECK(shop.purse() == 66);
    driver.press_escape();
    CHECK(shop.vendor() == nullptr);
}

TEST_CASE("a shop lists only what is searched for, or only what is in the basket", "[ui]") {
    HudDriver driver;
    driver.play("say /teleloc 0x7F7F003B [179 67 20]\nwait 1\nuse Hazel");
    driver.click("Bread");
    driver.click("Search the shop");
    driver.type("DAGG");
    CHECK(driver.shows("Steel Dagger"));
    CHECK_FALSE(driver.shows("Bread"));
    driver.click("Basket");
    CHECK(driver.shows("Bread"));
    CHECK_FALSE(driver.shows("Steel Dagger"));
}

} // namespace
} // namespace acdream::test
