#include "game/shop/deals.hpp"
#include "support/catch.hpp"
#include "ui/hud_driver.hpp"

namespace acdream::test {
namespace {

TEST_CASE("a click fills the basket, and only a double click on a ware deals at once", "[ui]") {
    HudDriver driver;
    game::Game& game = driver.player.client.game();
    const ObjectId customer = game.player_id();
    const protocol::GameData pie{.name = "Pie", .item_type = 0x20, .value = 5};
    protocol::GameData own_pie = pie;
    own_pie.container = customer;
    game.handle(protocol::CreateObject{{.id = ObjectId{0x8F000001}, .game = own_pie}});
    game.handle(protocol::IntUpdate{.key = protocol::property::int_coins, .value = 100});
    // The player stands in for the vendor, as it is always in reach.
    game.handle(protocol::ShopStock{customer, {0x20, 0, 100}, {{0, ObjectId{0x8F000002}, pie}}});
    const auto& shop = game.feature<game::Shop>();
    const auto& deals = game.feature<game::Deals>();

    driver.click("Pie");
    driver.click("+10");
    CHECK(shop.basket(game::Trade::buy).at(0).amount == 11);
    driver.click("Pie");
    CHECK(shop.basket(game::Trade::buy).empty());

    driver.click("Sell");
    driver.double_click("Pie");
    CHECK(shop.basket(game::Trade::sell).size() == 1);
    CHECK_FALSE(deals.is_busy());

    driver.click("Buy");
    driver.double_click("Pie");
    CHECK(deals.is_busy());
    driver.press_escape();
    CHECK(shop.vendor() == nullptr);
}

} // namespace
} // namespace acdream::test
