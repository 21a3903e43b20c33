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
    driver.click("Dismiss from the fellowship");
    CHECK(driver.last_call == cmd::Call{"fellowship dismiss", {other}});
}

TEST_CASE("eight fellows and an invitation hide nothing that a fight needs, on any screen",
          "[ui]") {
    HudDriver driver;
    driver.play("select-self\npress toggle-combat\nrelease toggle-combat");
    protocol::FellowshipState state;
    for (std::uint32_t number = 0; number < 8; ++number) {
        state.fellows[0x50001000 + number].name = "Fellow";
    }
    driver.player.client.game().handle(state);
    driver.player.client.game().handle(protocol::Prompt{{1, 1}, std::string(5000, 'W')});
    for (const glm::vec2 screen : {glm::vec2{800, 600}, {1280, 720}, {1920, 1080}}) {
        driver.screen_px = screen;
        driver.settle();
        const std::vector<ui::PanelArea> areas = driver.hud.panel_areas();
        REQUIRE(areas.size() == ui::fixture_names().size() - 1); // All but the spell bar.
        for (const ui::PanelArea& one : areas) {
            const auto overlaps = [&one](const ui::PanelArea& other) {
                return overlap(one, other);
            };
            CAPTURE(screen.x, one.name);
            CHECK(std::ranges::count_if(areas, overlaps) == 1);
        }
    }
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
