// The panels for other people. The test hands the game what a real server would send.
#include "game/chess/chess.hpp"
#include "game/trade/secure_trade.hpp"
#include "protocol/channels.hpp"
#include "protocol/fellowship.hpp"
#include "support/catch.hpp"
#include "ui/hud_driver.hpp"

namespace acdream::test {
namespace {

TEST_CASE("invitations show one at a time, and leave Enter to the chat", "[ui]") {
    HudDriver driver;
    for (std::uint32_t number = 0; number < 100; ++number) {
        driver.player.client.game().handle(protocol::Prompt{{4, number}, "Ann"});
    }
    driver.open_chat();
    CHECK(driver.draft() == "");
    driver.press_escape();
    driver.click("Decline the invitation");
    CHECK(driver.player.client.game().prompts().size() == 15);
}

TEST_CASE("a name in a channel's line is a link to a tell", "[ui]") {
    HudDriver driver;
    driver.click("Group tab");
    driver.player.client.game().handle(
        protocol::ChannelSpeech{protocol::Channel::fellowship, "Old Tam", "Hello"});
    driver.click("Name link");
    CHECK_THAT(driver.draft().value_or(""), has_text("Old Tam, "));
}

TEST_CASE("a fellow's vitals show, and a click on them selects the fellow", "[ui]") {
    HudDriver driver;
    const ObjectId other = driver.playtest.join("Ann").client.game().player_id();
    game::Game& game = driver.player.client.game();
    game.handle(protocol::FellowshipState{
        .fellows = {{game.player_id().value, {}}, {other.value, {.name = "Ann"}}},
        .leader = game.player_id()});
    driver.click("Fellow Ann");
    CHECK(game.selection().object == other);
    driver.click("People");
    driver.click("Ann");
    driver.click("Dismiss");
    CHECK(driver.last_call == cmd::Call{"fellowship dismiss", {other}});
}

TEST_CASE("offline, each tab of People opens, and what needs others says so", "[ui]") {
    HudDriver driver;
    driver.click("People");
    for (const char* tab : {"Allegiance", "Friends", "Fellowship", "House", "Cottages"}) {
        driver.click(tab);
    }
    CHECK(std::ranges::count(driver.player.chat, "That needs a real server.") == 1);
}

TEST_CASE("a trade opens the inventory, and takes what is dragged to it", "[ui]") {
    HudDriver driver;
    const ObjectId other = driver.playtest.join("Ann").client.game().player_id();
    game::Game& game = driver.player.client.game();
    game.handle(protocol::CreateObject{
        {.id = {0x80001000}, .game = {.name = "Ring", .container = game.player_id()}}});
    game.handle(protocol::TradeOpened{other, other});
    driver.drag("Ring", "Accept");
    CHECK(driver.last_call.name == "offer");
}

TEST_CASE("two clicks move a chess piece", "[ui]") {
    HudDriver driver;
    game::Game& game = driver.player.client.game();
    game.handle(protocol::ChessSeat{.side = game::ChessSide::white});
    game.handle(protocol::ChessSeat{.is_start = true, .side = game::ChessSide::white});
    for (const char* square : {"e7", "e5", "g1", "f3"}) {
        driver.click(square);
    }
    CHECK(driver.last_call == cmd::Call{"chess move", {"g1", "f3"}});
}

} // namespace
} // namespace acdream::test
